import { useCampaign } from '@renderer/stores/campaign'
import { type Annotation, useAnnotations } from '@renderer/stores/map-link'
import { useScene } from '@renderer/stores/view'
import { pastRoute } from '@shared/maps/route'
import { useMapStore } from './store'

/** Draws where a selected person has been, and the way ahead of those on a journey. */
export function useRoutes(): void {
  const campaign = useCampaign()
  const scene = useScene()
  const maps = useMapStore()

  useAnnotations(() => {
    const { selectedPeople, showsRoute } = maps
    if (!showsRoute) return []
    return selectedPeople.flatMap(({ id }) => {
      const { spot, journey } = scene.value.presence(id) ?? {}
      const paths: Annotation[] = []
      if (selectedPeople.length === 1) {
        const spots = pastRoute(campaign.value, id, scene.value.moment)
        if (spots.length > 1) paths.push({ kind: 'path', spots, isPast: true })
      }
      if (spot && journey) {
        const ahead = journey.stops.slice(journey.next).map((stop) => stop.spot)
        paths.push({ kind: 'path', spots: [spot, ...ahead] })
      }
      return paths
    })
  })
}
