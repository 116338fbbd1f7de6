name: csvtrip check
description: Fails when a CSV implementation loses data in a way that its baseline does not list.
inputs:
  implementation:
    description: NAME, NAME@VERSION, NAME@./path or cmd:COMMAND.
    required: true
  baseline:
    description: The file of accepted results. Without one, every finding fails.
    default: ''
  corpus:
    description: A folder of fuzz inputs. With one, the action runs `csvtrip fuzz` in place of `csvtrip check`.
    default: ''
  arguments:
    description: More arguments for that command, one a line, with no shell quoting.
    default: ''
outputs:
  report:
    description: The path of the JSON report.
    value: ${{ steps.check.outputs.report }}
runs:
  using: composite
  steps:
    - name: Build csvtrip
      shell: bash
      run: '"$GITHUB_ACTION_PATH/../../../ci/build"'
    - name: Check
      id: check
      shell: bash
      env:
        IMPLEMENTATION: ${{ inputs.implementation }}
        BASELINE: ${{ inputs.baseline }}
        CORPUS: ${{ inputs.corpus }}
        ARGUMENTS: ${{ inputs.arguments }}
      run: '"$GITHUB_ACTION_PATH/run"'
