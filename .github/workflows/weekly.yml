# GitHub disables a workflow that has a schedule after 60 days without activity, pushes included.
# So the schedule stands alone, and pushes go on publishing.
name: Take in new history

on:
  schedule:
    - cron: "17 9 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  pages:
    uses: ./.github/workflows/pages.yml
    permissions:
      contents: read
      pages: write
      id-token: write
