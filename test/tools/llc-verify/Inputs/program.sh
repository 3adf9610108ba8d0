#!/bin/sh
# Stands for llc or ptxas, and fails with its own path and its arguments.
echo "ran $0 $*" >&2
exit 1
