name: Test
description: Runs every test on this system, and keeps what a failed one left behind.

runs:
  using: composite
  steps:
    - run: npm test && npm run test:sweeps && npm run test:package
      shell: bash
    - uses: actions/upload-artifact@v6
      if: failure()
      with:
        name: test-results-${{ runner.os }}
        path: test-results
