name: Prepare
description: Installs Node.js, the dependencies and, on Linux, the system packages that the tests need.

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v6
      with:
        node-version: 22
        cache: npm
    - run: npm ci
      shell: bash
    - if: runner.os == 'Linux'
      shell: bash
      run: |
        sudo apt-get update
        npm run -s setup -- --package --list | xargs sudo apt-get install -y --no-install-recommends
        sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
