package llcverify

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
)

// assemble has NVIDIA's assembler check PTX, for the chip that the PTX names. Like llc, it allows calls to functions
// that are linked in later.
func assemble(ptxas, ptx string) error {
	chip := firstGroup(`(?m)^\.target (sm_\w+)`, ptx)
	if chip == "" {
		return errors.New("--ptxas needs PTX, and the target is another; add -march=nvptx64")
	}
	program, err := exec.LookPath(ptxas)
	if err != nil {
		return fmt.Errorf("cannot find '%s'; install CUDA or conda-forge's cuda-nvcc-tools, or give its path in --ptxas=PATH", ptxas)
	}
	folder, err := os.MkdirTemp("", "llc-verify-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	file := filepath.Join(folder, "input.ptx")
	if err := os.WriteFile(file, []byte(ptx), 0o600); err != nil {
		return err
	}
	output, err := exec.Command(program, "--gpu-name="+chip, "--compile-only", "-o", filepath.Join(folder, "output.o"), file).CombinedOutput()
	log := strings.ReplaceAll(string(output), file, "PTX")
	if err != nil {
		line, _ := strconv.Atoi(firstGroup(`PTX, line (\d+); (?:error|fatal)`, log)) // 0 if it names none.
		return &fault{function: functionAt(ptx, line), cause: "ptxas refuses the PTX:\n" + cmp.Or(shorten(log), err.Error())}
	}
	fmt.Fprint(os.Stderr, log)
	return nil
}

// functionAt returns the function that holds a line of PTX, going by llc's comments.
func functionAt(ptx string, line int) (function string) {
	for text := range strings.Lines(ptx) {
		if line--; line < 0 {
			break
		}
		if _, name, ok := strings.Cut(text, "// -- Begin function "); ok {
			function = strings.TrimSpace(name)
		} else if strings.Contains(text, "// -- End function") {
			function = ""
		}
	}
	return function
}
