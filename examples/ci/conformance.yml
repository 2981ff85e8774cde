# Copy to .github/workflows/. It spreads a run over four jobs, and a fifth merges them.
name: Skill conformance

on: [push, pull_request]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      # Set the repository variables SKILLSIM_GIT and SKILLSIM_REV to where you get skillsim, and a commit of it.
      - run: cargo install --locked --git "$SOURCE" --rev "$REV" --root . skillsim
        env:
          SOURCE: ${{ vars.SKILLSIM_GIT }}
          REV: ${{ vars.SKILLSIM_REV }}
      - uses: actions/upload-artifact@v7
        with: { name: skillsim, path: bin/skillsim }

  conform:
    needs: build
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with: { name: skillsim, path: "${{ runner.temp }}" }
      - run: |
          chmod +x "$RUNNER_TEMP/skillsim"
          "$RUNNER_TEMP/skillsim" conform --client agentskills --baseline known.json \
            --shard "$SHARD/$SHARDS" --save "run-$SHARD.json" --junit "run-$SHARD.xml" -- ./my-adapter
        env:
          SHARD: ${{ matrix.shard }}
          SHARDS: ${{ strategy.job-total }}
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: run-${{ matrix.shard }}
          path: run-${{ matrix.shard }}.*

  report:
    needs: conform
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v8
        with: { merge-multiple: true }
      # Both exit with 1 for findings and with 2 for a missing shard, after they have written the report.
      - run: chmod +x skillsim && ./skillsim report run-*.json --format markdown >> "$GITHUB_STEP_SUMMARY"
      - run: ./skillsim report run-*.json --format html > report.html
        if: ${{ !cancelled() }}
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with: { name: report, path: report.html }
