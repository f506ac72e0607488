import { spellKey } from './spell-book'

/**
 * Built-in spells that rest on their caster unless someone else is named: those of personal range,
 * and the usual wards. The spell list holds no ranges, so these are model-labelled.
 */
export const SELF_CAST =
  `Alter Self; Antilife Shell; Antimagic Field; Antiplant Shell; Arcane Sight;
  Greater Arcane Sight; Barkskin; Bear’s Endurance; Blink; Blur; Bull’s Strength; Cat’s Grace;
  Comprehend Languages; Contingency; Darkvision; Death Ward; Disguise Self; Displacement;
  Divine Favor; Divine Power; Eagle’s Splendor; Endure Elements; Entropic Shield; Ethereal Jaunt;
  Expeditious Retreat; False Life; Find the Path; Find Traps; Fire Shield; Fly; Foresight;
  Fox’s Cunning; Freedom of Movement; Gaseous Form; Glibness; Haste; Invisibility;
  Greater Invisibility; Iron Body; Levitate; Longstrider; Mage Armor; Meld into Stone; Mind Blank;
  Mirror Image; Moment of Prescience; Nondetection; Overland Flight; Owl’s Wisdom; Pass without Trace;
  Protection from Arrows; Protection from Chaos; Protection from Energy; Protection from Evil;
  Protection from Good; Protection from Law; Read Magic; Resist Energy; Righteous Might; Sanctuary;
  See Invisibility; Shapechange; Shield; Shield of Faith; Speak with Animals; Speak with Plants;
  Spell Turning; Spider Climb; Stone Tell; Stoneskin; Tongues; Transformation; Tree Shape;
  Tree Stride; True Seeing; Undetectable Alignment`.split(/;\s+/)

const keys = new Set(SELF_CAST.map(spellKey))

export function isSelfCast(name: string): boolean {
  return keys.has(spellKey(name))
}
