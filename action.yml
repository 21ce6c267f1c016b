# The action that docs/guides/ci.md describes. All its logic is in .github/action.sh.
name: Check levels with levelproof
description: Prove that a game's levels can be beaten, and annotate what is wrong with them
branding:
  icon: check-circle
  color: yellow

inputs:
  targets:
    description: The files or folders to check, one on each line
    required: true
  baseline:
    description: A baseline file. With one, the step fails only for what got worse
  time-limit:
    description: The seconds that each level may take
    default: 60
  memory-limit:
    description: The search memory for each level, in MiB
  margin:
    description: Also prove platform levels for a character this many percent weaker and stronger
  game:
    description: The game of files that name none, as a built-in game or a game file
  working-directory:
    description: The folder that the other inputs' paths start from
    default: .
  artifact-name:
    description: The name under which the picture of changes is uploaded
    default: level-changes

runs:
  using: composite
  steps:
    - name: Name this build of levelproof
      id: build
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/.github/action.sh" locate
    - name: Restore levelproof
      id: cache
      uses: actions/cache/restore@v6
      with:
        path: ${{ steps.build.outputs.folder }}
        key: ${{ steps.build.outputs.key }}
    - name: Build levelproof
      if: steps.cache.outputs.cache-hit != 'true'
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/.github/action.sh" install
    # Saved now, because `actions/cache` saves nothing after a job that fails.
    - name: Save levelproof
      if: steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v6
      with:
        path: ${{ steps.build.outputs.folder }}
        key: ${{ steps.build.outputs.key }}
    - name: Check the levels
      id: check
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/.github/action.sh" check
      env:
        INPUT_TARGETS: ${{ inputs.targets }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_TIME_LIMIT: ${{ inputs.time-limit }}
        INPUT_MEMORY_LIMIT: ${{ inputs.memory-limit }}
        INPUT_MARGIN: ${{ inputs.margin }}
        INPUT_GAME: ${{ inputs.game }}
        INPUT_WORKING_DIRECTORY: ${{ inputs.working-directory }}
    - name: Upload the picture of changes
      if: ${{ !cancelled() && steps.check.outputs.picture != '' }}
      uses: actions/upload-artifact@v7
      with:
        name: ${{ inputs.artifact-name }}
        path: ${{ steps.check.outputs.picture }}
