# shellcheck shell=bash
# What the checks that compare two clones share.

root="$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)"
scratch="$(mktemp -d)"
workspaces=()

clean_up() {
  for workspace in "${workspaces[@]}"; do
    (cd "$workspace" && "$root/bazelw" clean --expunge)
  done
  jobs -p | xargs -r kill
  rm -rf "$scratch"
}
trap clean_up EXIT

# Usage: enter_clone FOLDER [WORKSPACE]
# Clones the last commit below the scratch folder, and changes to one of its Bazel workspaces.
enter_clone() {
  git clone --quiet "$root" "$scratch/$1"
  cd "$scratch/$1/${2:-}" || return
  workspaces+=("$PWD")
}
