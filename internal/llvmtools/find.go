// Package llvmtools finds the programs of LLVM 22, such as llc and lli.
package llvmtools

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// Systems that hold several releases of LLVM give each program this suffix, and often the plain name to an older one.
const suffix = "-22"

// Find returns the path of a program. For llc, it takes the first of: chosen, which is the value of --llc;
// LLVM_LLC_EXECUTABLE; Strata's toolchain; and llc-22 or llc on PATH. A choice that cannot be run is an error.
func Find(name, chosen string) (string, error) {
	variable := "LLVM_" + strings.ToUpper(name) + "_EXECUTABLE"
	if chosen != "" {
		return lookUp("--"+name, chosen)
	}
	if chosen = os.Getenv(variable); chosen != "" {
		return lookUp(variable, chosen)
	}
	for _, folder := range append(toolchains(), filepath.SplitList(os.Getenv("PATH"))...) {
		if !filepath.IsAbs(folder) { // As in package exec, the working directory supplies no program unasked.
			continue
		}
		for _, file := range [...]string{name + suffix, name} {
			if path, err := exec.LookPath(filepath.Join(folder, file)); err == nil {
				return path, nil
			}
		}
	}
	return "", fmt.Errorf("cannot find LLVM's %[1]s; install LLVM 22, or give its path in --%[1]s or %[2]s", name, variable)
}

func lookUp(origin, program string) (string, error) {
	path, err := exec.LookPath(program)
	if err != nil {
		return "", fmt.Errorf("%s names '%s', which is not a program", origin, program)
	}
	return path, nil
}

// toolchains returns the folders of programs that third_party/toolchain/install.sh has finished installing, newest first.
func toolchains() (folders []string) {
	home, _ := os.UserHomeDir() // Without one the folders are relative, and Find skips them.
	cache := filepath.Join(cmp.Or(os.Getenv("XDG_CACHE_HOME"), filepath.Join(home, ".cache")), "strata")
	entries, _ := os.ReadDir(cache) // Most users have none.
	installed := map[string]time.Time{}
	for _, entry := range entries {
		marker, err := os.Stat(filepath.Join(cache, entry.Name(), ".installed"))
		if err == nil && strings.HasPrefix(entry.Name(), "toolchain-") {
			folder := filepath.Join(cache, entry.Name(), "bin")
			folders, installed[folder] = append(folders, folder), marker.ModTime()
		}
	}
	slices.SortStableFunc(folders, func(a, b string) int { return installed[b].Compare(installed[a]) })
	return folders
}
