"""Where Strata runs."""

PLATFORMS = ["darwin_arm64", "linux_amd64", "linux_arm64", "windows_amd64"]
