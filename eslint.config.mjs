import { resolve } from 'node:path'
import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import { createNodeResolver, importX } from 'eslint-plugin-import-x'
import vue from 'eslint-plugin-vue'
import { defineConfig, globalIgnores } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'

const tests = ['**/*.test.ts', '**/*.fixture.ts']
const electron = { regex: '^electron$', message: 'Only src/main/hosts may import Electron.' }
const node = { regex: '^node:', message: 'This layer runs without Node.' }
const vueLibraries = { regex: '^(vue|pinia|dexie)$', message: 'This layer runs without a window.' }
const folder = (name) => ({
  regex: `^@${name}/|^(\\.\\./)+${name}/`,
  message: `This layer may not reach into src/${name}.`,
})
const hosts = { regex: '(^|/)hosts/', message: 'Hosts call the authority, never the reverse.' }
const gmData = {
  regex: '(^|/)(campaign|world|rules|stores)/',
  message: 'The player window holds none of the GM’s data.',
}
const staleField = {
  selector: `VElement[rawName='UiField'] > * > [key.argument=null] > [expression.name='field']`,
  message: 'Bind { ...field }. The rest of the props is one object, so Vue sees no change in it.',
}
const layer = (files, patterns) => ({
  files,
  ignores: tests,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
})
const rendererBans = [electron, node, folder('main')]

export default defineConfig(
  globalIgnores(['out', 'dist', 'test-results']),
  js.configs.recommended,
  ts.configs.strict,
  ts.configs.stylistic,
  vue.configs['flat/recommended'],
  prettier,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  // On .ts files too, since the search for cycles follows their imports into .vue files.
  { files: ['src/**/*.{ts,vue}'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    rules: {
      eqeqeq: 'error',
      'max-lines': ['error', { max: 400 }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      // Optional props are typed as optional; a default of `undefined` would only repeat that.
      'vue/require-default-prop': 'off',
      'vue/no-restricted-syntax': ['error', staleField],
    },
  },
  {
    files: ['src/**/*.{ts,vue}'],
    ignores: tests,
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.vue'],
      'import-x/parsers': { 'vue-eslint-parser': ['.vue'] },
      'import-x/resolver-next': [
        createNodeResolver({
          extensions: ['.ts', '.vue', '.js'],
          tsconfig: { configFile: resolve('tsconfig.json') },
        }),
      ],
    },
    rules: {
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  layer(['src/shared/**'], [electron, node, vueLibraries, folder('main'), folder('renderer')]),
  layer(['src/main/**'], [electron, vueLibraries, hosts, folder('renderer')]),
  layer(['src/main/hosts/**'], [vueLibraries, folder('renderer')]),
  layer(['src/renderer/**'], rendererBans),
  layer(['src/renderer/player/**'], [...rendererBans, gmData]),
)
