package nvvmir_test

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/dialects/nvvm"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

var runsBackEnd = regexp.MustCompile(
	`(?m)^// RUN: %if llc && host-supports-nvptx %\{ translate --mlir-to-llvmir \S+ \| %llc-verify -march=nvptx64 .*%\}$`)

func TestTheBackEndSeesEveryOp(t *testing.T) {
	paths, err := filepath.Glob("../../test/targets/nvvmir/*.mlir")
	if err != nil {
		t.Fatal(err)
	}
	seen := map[*ir.OpKind]bool{}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		if !runsBackEnd.Match(text) {
			continue
		}
		root, err := asm.Parse(&ir.Source{Name: path, Text: string(text)}, asm.Config{Dialects: ir.Registry{llvm.Dialect{}, nvvm.Dialect{}}})
		if err != nil {
			t.Fatal(err)
		}
		ir.Walk(root, func(op *ir.Op) {
			// LLVM would drop a call that only computes an unused result.
			if len(op.Results()) == 0 || op.IsUsed() {
				seen[op.Kind()] = true
			}
		})
	}
	for _, kind := range (nvvm.Dialect{}).Ops() {
		if !seen[kind] {
			t.Errorf("%s is in no lit test that runs llc-verify, or its result is unused there", kind.Name())
		}
	}
}
