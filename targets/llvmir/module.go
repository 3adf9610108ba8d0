// Package llvmir writes the llvm dialect as textual LLVM IR.
//
// Each function and global is written into a buffer of its own, in parallel. LLVM wants values and metadata numbered
// in an order that is known only afterwards, so the text has holes, which a second parallel step fills in.
//
// An op of another dialect is translated by its [llvm.Intrinsic] trait, or by an [Extension].
package llvmir

import (
	"errors"
	"io"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/strata-compiler/strata/dialects/gpu"
	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/parallel"
)

// An Extension translates the ops of another dialect. Its methods are called from several goroutines.
type Extension interface {
	// TranslateOp writes an op's instructions and defines its results, or reports false if it does not know the op.
	// It is also offered the module's own ops, for which it can only declare things or fail.
	TranslateOp(w *Writer, op *ir.Op) bool
}

// A HeaderAmender is an Extension whose attributes on a function, such as nvvm.kernel, change its first line.
type HeaderAmender interface {
	AmendHeader(w *Writer, function llvm.FuncOp, header *Header)
}

// Text is a translated module, in pieces.
type Text [][]byte

// WriteTo implements io.WriterTo.
func (t Text) WriteTo(w io.Writer) (total int64, err error) {
	for _, piece := range t {
		n, err := w.Write(piece)
		if total += int64(n); err != nil {
			return total, err
		}
	}
	return total, nil
}

// module is what all writers share. They do not change it.
type module struct {
	op         *ir.Op
	extensions []Extension
	layout     *llvm.DataLayout
	symbols    map[string]*ir.Op
	spelled    atomic.Int64 // The members of splats that have been written.
}

// A unit is the text for one op of the module.
type unit struct {
	op       *ir.Op
	text     []byte
	numbers  []uint32 // The number of each local, by its id.
	links    []link
	resolved []string // The text of each link.
	declared []*declaration
	tags     []blockTag
	err      error
}

// Translate writes a verified module. It gives a branch that reaches one block twice a block for each edge.
func Translate(op *ir.Op, extensions ...Extension) (Text, error) {
	if !isModule(op) {
		return nil, op.Errorf("cannot be translated to an LLVM module")
	}
	m := &module{op: op, extensions: extensions, layout: llvm.LayoutAround(op), symbols: map[string]*ir.Op{}}
	var units []unit
	for inner := range op.Regions()[0].Entry().Ops() {
		if name, ok := ir.SymbolName(inner); ok {
			m.symbols[name] = inner
		}
		units = append(units, unit{op: inner})
	}
	if err := m.checkGlobalSplats(units); err != nil {
		return nil, err
	}
	writers := make([]*Writer, parallel.Workers())
	parallel.For(len(units), func(worker, i int) {
		if writers[worker] == nil {
			writers[worker] = &Writer{module: m}
		}
		writers[worker].writeUnit(&units[i])
	})
	if err := errorsOf(units); err != nil {
		return nil, err
	}
	l := newLinker(m, units)
	if err := l.link(writers); err != nil {
		return nil, err
	}
	text := make(Text, len(units)+2)
	text[0], text[len(units)+1] = l.head, l.tail
	parallel.For(len(units), func(_, i int) { text[i+1] = units[i].filled() })
	return text, nil
}

// errorsOf returns the first error of each of the first few units that have one.
func errorsOf(units []unit) error {
	const most = 20
	var all []error
	for i := range units {
		// A fault of the whole module is one error, whichever units came upon it.
		err := units[i].err
		if err != nil && len(all) < most && !slices.ContainsFunc(all, func(other error) bool { return other.Error() == err.Error() }) {
			all = append(all, err)
		}
	}
	if len(all) == 1 {
		return all[0]
	}
	return errors.Join(all...)
}

func isModule(op *ir.Op) bool {
	return op.Has(ir.SymbolTable|ir.IsolatedFromAbove) && op.Regions()[0].HasOneBlock()
}

// ChooseModule returns the nested module of that name. Without a name it returns root, unless root has no code of its
// own or is only the host of some kernels; and then the one nested module that has code.
func ChooseModule(root *ir.Op, name string) (*ir.Op, error) {
	var found []*ir.Op
	var names []string
	ir.WalkPre(root, func(op *ir.Op) ir.WalkAction {
		if !isModule(op) {
			return ir.Skip
		}
		if own, _ := ir.SymbolName(op); name != "" && own == name || name == "" && hasCode(op) && !isGPUHost(op) {
			found, names = append(found, op), append(names, "'"+own+"'")
			return ir.Skip
		}
		return ir.Advance
	})
	switch {
	case len(found) == 1:
		return found[0], nil
	case len(found) > 1:
		return nil, ir.Errorf(found[1].Loc(), "the code is in several modules: choose one of %s with --module", strings.Join(names, ", "))
	case name != "":
		return nil, errors.New("there is no module named '" + name + "'")
	}
	return root, nil
}

func hasCode(module *ir.Op) bool {
	for op := range module.Regions()[0].Entry().Ops() {
		if !isModule(op) {
			return true
		}
	}
	return false
}

// isGPUHost reports whether a module holds a gpu.module, and either launches kernels that are not yet compiled, or
// has not been lowered at all.
func isGPUHost(module *ir.Op) bool {
	hasKernels, lowered := false, false
	for op := range module.Regions()[0].Entry().Ops() {
		if op.Kind() == &gpu.BinaryKind {
			return false
		}
		hasKernels = hasKernels || op.Kind() == &gpu.ModuleKind
		lowered = lowered || op.Kind().Dialect == ir.Dialect(llvm.Dialect{})
	}
	return hasKernels && (!lowered || len(ir.Collect[gpu.LaunchFuncOp](module)) > 0)
}
