#!/usr/bin/env bash
# Usage: run-commands.sh ROOT SCRATCH
# Runs the ```sh blocks of each page as one script, beside a copy of examples/. A block that needs the whole checkout,
# the network or files of the reader's own is marked ```bash instead.
set -euo pipefail

for page in "$1/README.md" "$1"/docs/*.md; do
  rm -rf "$2"
  mkdir -p "$2"
  cp -RL "$1/examples" "$2"
  # shellcheck disable=SC2016 # The backticks are Markdown's.
  script="$(sed -n '/^```sh$/,/^```$/{/^```/!p;}' "$page" | sed 's|go run \./tools/||g')"
  if [[ -n "$script" ]]; then
    echo "${page##*/}: $(wc -l <<<"$script") lines"
    (cd "$2" && bash -euo pipefail -c "$script" >/dev/null)
  fi
done
