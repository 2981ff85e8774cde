# Runs the suite and the sweep on the newest release of each client. A job fails where that release differs from the model.
name: Drift

on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  drift:
    strategy:
      fail-fast: false
      matrix:
        client: [claude-code, codex, copilot, gemini, opencode]
    runs-on: ubuntu-latest
    timeout-minutes: 90
    defaults:
      run: { shell: bash }
    env:
      CLIENT: ${{ matrix.client }}@latest
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - uses: actions/setup-node@v7
        with: { node-version: 26 }
      - name: Install the sandbox
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq bubblewrap socat
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - id: build
        run: rustup toolchain install stable --profile minimal && cargo install --locked --path .
      - name: Run the suite
        run: skillsim conform --strict --client "$CLIENT" --timeout 180 --record recording.json | tee suite.txt
      - name: Run the sweep
        if: ${{ !cancelled() && steps.build.outcome == 'success' }}
        run: skillsim sweep --client "$CLIENT" --timeout 180 | tee sweep.txt
      - name: Write the summary
        if: ${{ !cancelled() && steps.build.outcome == 'success' }}
        # The indentation makes a code block, whatever the reports contain.
        run: tail -n 200 suite.txt sweep.txt | sed 's/^/    /' >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        if: failure()
        with:
          name: ${{ matrix.client }}
          path: |
            recording.json
            suite.txt
            sweep.txt
