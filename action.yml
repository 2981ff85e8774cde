name: skillsim
description: Run `skillsim conform`, `scan` or `diff`
inputs:
  command:
    description: "`conform`, `scan` or `diff`"
    required: true
  arguments:
    description: Further arguments, one on each line
    default: ""
  base:
    description: The base revision for `diff`. It is fetched if the checkout lacks it
    default: ${{ github.event.pull_request.base.sha || github.event.before }}
  wheel:
    description: The path or URL of a skillsim wheel. Without it, the action builds its own source once and caches the binary
    default: ""
runs:
  using: composite
  steps:
    - id: source
      if: inputs.wheel == ''
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        echo "hash=$(find . -type f -not -path './target/*' -not -path './.git/*' | sort | git hash-object --stdin-paths | git hash-object --stdin)" >> "$GITHUB_OUTPUT"
    - id: cache
      if: inputs.wheel == ''
      uses: actions/cache@v6
      with:
        path: ${{ runner.temp }}/skillsim
        key: skillsim-${{ runner.os }}-${{ runner.arch }}-${{ steps.source.outputs.hash }}
    - if: steps.cache.outputs.cache-hit != 'true'
      shell: bash
      env:
        WHEEL: ${{ inputs.wheel }}
      run: |
        if [ -n "$WHEEL" ]; then
          python3 -m pip install --quiet --no-index --upgrade --target "$RUNNER_TEMP/skillsim" "$WHEEL"
        else
          cargo install --locked --path "$GITHUB_ACTION_PATH" --root "$RUNNER_TEMP/skillsim"
        fi
    - shell: bash
      env:
        COMMAND: ${{ inputs.command }}
        ARGUMENTS: ${{ inputs.arguments }}
        BASE: ${{ inputs.base }}
      run: PATH="$RUNNER_TEMP/skillsim/bin:$PATH" "$GITHUB_ACTION_PATH/packaging/run-action"
