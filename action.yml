name: Floorforge
description: Builds an issue into a proven pull request, or proves a pull request. See docs/github.md.
inputs:
  budget:
    description: The most that one run may spend, in US dollars.
    default: "20"
  folder:
    description: The project's folder in the checkout.
    default: .
  token:
    description: Reads the thread, opens the pull request, and writes the comment and the check.
    default: ${{ github.token }}
runs:
  using: composite
  steps:
    - name: Set up Floorforge
      shell: bash
      run: '"$GITHUB_ACTION_PATH/infra/scripts/prepare-runner"'
    - name: Run Floorforge
      shell: bash
      env:
        GH_TOKEN: ${{ inputs.token }}
        GH_REPO: ${{ github.repository }}
        BUDGET: ${{ inputs.budget }}
        FOLDER: ${{ inputs.folder }}
      run: '"$GITHUB_ACTION_PATH/floorforge" github-action --repo="$FOLDER" --budget="$BUDGET"'
