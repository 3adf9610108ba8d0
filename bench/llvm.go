package main

import (
	"io"
	"path/filepath"
)

// prepareCPU gives MLIR, which has no such pipeline, only the passes that this input needs.
func prepareCPU(s *setup) (strata, mlir []string, err error) {
	path, err := s.generate("input.mlir", writeTensors)
	return []string{s.opt, path, "--cpu-lower-to-llvm"}, []string{
		s.mlirOpt, path, "--canonicalize",
		"--one-shot-bufferize=bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map",
		"--buffer-deallocation-pipeline", "--convert-bufferization-to-memref", "--convert-linalg-to-loops",
		"--expand-strided-metadata", "--lower-affine", "--canonicalize", "--cse",
		"--convert-scf-to-cf", "--convert-to-llvm", "--reconcile-unrealized-casts",
	}, err
}

// prepareLLVMIR lowers as many functions as make 200,000 ops of the llvm dialect.
func prepareLLVMIR(s *setup) (strata, mlir []string, err error) {
	lowered := filepath.Join(s.dir, "lowered.mlir")
	path, err := s.generate("input.mlir", func(w io.Writer) { writeFunctions(w, 690) })
	if err == nil {
		_, err = timeCommand([]string{s.opt, path, "--convert-scf-to-cf", "--convert-to-llvm", "--reconcile-unrealized-casts", "-o", lowered})
	}
	return []string{s.translate, lowered, "--mlir-to-llvmir"}, []string{s.mlirTranslate, lowered, "--mlir-to-llvmir"}, err
}
