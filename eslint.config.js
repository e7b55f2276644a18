import js from '@eslint/js'
import { defineConfig } from 'eslint/config'
import ts from 'typescript-eslint'

const forbidImports = (files, regex, message) => ({
  files,
  ignores: ['**/*.test.ts'],
  rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
})

export default defineConfig(
  { ignores: ['out/', 'dist/', 'test-results/'] },
  js.configs.recommended,
  { files: ['**/*.cjs'], languageOptions: { globals: { __dirname: 'readonly' } } },
  {
    files: ['**/*.ts', '**/*.tsx'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { project: ['*/tsconfig.json'], tsconfigRootDir: import.meta.dirname } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  forbidImports(['electron/**'], '/renderer/', 'Share it through shared/.'),
  forbidImports(['renderer/**'], '/electron/', 'Share it through shared/.'),
  forbidImports(['shared/**'], '/(electron|renderer)/', 'shared/ knows neither process.'),
  forbidImports(['shared/rules/*'], '^(?!\\./)', 'The rules import nothing outside themselves.'),
  forbidImports(['shared/rules/*/*'], '^(?!\\.)|^\\.\\./\\.\\.', 'The rules import nothing outside themselves.'),
  {
    files: ['shared/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Use rules/chance.' },
        { object: 'Date', property: 'now', message: 'Take the time as an argument.' },
      ],
    },
  },
  {
    // Tests go without annotations, so what they pass around is often `any`.
    files: ['tests/**/*.ts', '**/*.test.ts'],
    rules: Object.fromEntries(
      ['argument', 'assignment', 'call', 'member-access', 'return'].map((use) => [
        `@typescript-eslint/no-unsafe-${use}`,
        'off',
      ]),
    ),
  },
)
