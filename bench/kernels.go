package main

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
)

const compileFlag = "--spyre-ttir-to-ktir=grid=8,4"

// prepareKernels compares the whole pipeline with mlir-opt reading and printing the same module, in the generic form
// because it lacks Triton's dialect.
func prepareKernels(s *setup) (strata, mlir []string, err error) {
	module := s.module
	if module == "" {
		kernels, err := s.readKernels()
		if err != nil {
			return nil, nil, err
		}
		if module, err = s.generate("kernels.ttir", copies(kernels, 2000)); err != nil {
			return nil, nil, err
		}
	}
	generic := filepath.Join(s.dir, "kernels.generic.mlir")
	_, err = timeCommand([]string{s.opt, module, "--mlir-print-op-generic", "-o", generic})
	return []string{s.opt, module, compileFlag}, []string{s.mlirOpt, generic, "--allow-unregistered-dialect"}, err
}

// readKernels returns the functions of each .ttir file that compiles, without locations or aliases.
func (s *setup) readKernels() (kernels []string, err error) {
	err = filepath.WalkDir(s.kernels, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".ttir" {
			return err
		}
		if exec.Command(s.opt, path, compileFlag).Run() != nil {
			fmt.Fprintf(os.Stderr, "bench: leaving out %s, which does not compile with %s\n", path, compileFlag)
			return nil //nolint:nilerr // The other kernels will do.
		}
		text, err := exec.Command(s.opt, path, "--mlir-print-local-scope").Output()
		_, body, _ := strings.Cut(string(text), "\n")
		kernels = append(kernels, strings.TrimSuffix(body, "}\n"))
		return err
	})
	if err == nil && len(kernels) == 0 {
		err = fmt.Errorf("no .ttir file in %s compiles", s.kernels)
	}
	return kernels, err
}

// copies writes one module of kernels in turn, numbering each copy's symbols.
func copies(kernels []string, count int) generator {
	symbol := regexp.MustCompile(`@("[^"]*|[\w$.]+)`)
	return func(w io.Writer) {
		fmt.Fprintln(w, "module {")
		for i := range count {
			fmt.Fprint(w, symbol.ReplaceAllString(kernels[i%len(kernels)], fmt.Sprint("${0}_", i)))
		}
		fmt.Fprintln(w, "}")
	}
}
