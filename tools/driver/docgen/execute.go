package docgen

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// execute fills in what the example's command really prints.
func (e *example) execute() error {
	dir, err := os.MkdirTemp("", "docgen")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()

	e.input = strings.TrimSpace(e.input) + "\n"
	if err := os.WriteFile(filepath.Join(dir, inputName), []byte(e.input), 0o666); err != nil {
		return err
	}
	shell := exec.Command("bash", "-o", "pipefail", "-c", e.command)
	shell.Dir = dir
	output, err := shell.CombinedOutput()
	e.output = string(output)
	if err != nil && !e.refused {
		return e.errorf("'%s' fails on this case alone: %v\n%s", e.command, err, output)
	} else if err == nil && e.refused {
		return e.errorf("'%s' accepts this case, which expects an error", e.command)
	}
	return nil
}
