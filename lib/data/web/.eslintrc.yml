root: true
extends: eslint:recommended
env: {browser: true, es2020: true}
globals: {ResizeObserver: readonly}
parserOptions: {ecmaVersion: 2020, sourceType: module}
rules:
  complexity: [error, 12]
  eqeqeq: error
  max-len: [error, 100]
  max-lines-per-function: [error, 50]
  no-shadow: error
  no-var: error
  prefer-const: error
  semi: error
  # The type checker finds unused names too, and knows of those that only types mention.
  no-unused-vars: "off"
