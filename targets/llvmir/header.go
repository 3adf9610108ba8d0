package llvmir

import (
	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/ir"
)

// A Header is what an extension may add to a function's first line.
type Header struct {
	CConv llvm.CConv
	// Attrs are the function's attributes, and Params those of each parameter, as text: see [StringAttr].
	Attrs  []string
	Params [][]string
}

// StringAttr returns the text of an attribute that LLVM knows only as strings. The value may be empty.
func StringAttr(key, value string) string {
	if value == "" {
		return Quote(key)
	}
	return Quote(key) + "=" + Quote(value)
}

func (w *Writer) header(op llvm.FuncOp) {
	t, declares := op.FunctionType(), op.Body().IsEmpty()
	h := Header{CConv: op.CConv(), Attrs: w.functionAttrs(op.Op), Params: make([][]string, len(t.Params()))}
	for _, extension := range w.extensions {
		if amender, ok := extension.(HeaderAmender); ok {
			amender.AmendHeader(w, op, &h)
		}
	}
	if declares {
		w.write("\ndeclare")
		w.functionMetadata(op)
	} else {
		w.write("\ndefine")
	}
	w.linkage(op.Op, false)
	w.convention(h.CConv)
	w.parameterAttrs(ir.AttrsAt(op.Op, ir.ResAttrsAttr, 0))
	w.put(" ", t.Result())
	w.name(" @", op.SymName())
	w.write("(")
	for i, param := range t.Params() {
		w.writeIf(i > 0, ", ")
		w.typ(param)
		w.parameterAttrs(ir.AttrsAt(op.Op, ir.ArgAttrsAttr, i))
		if w.words(h.Params[i]...); !declares {
			w.write(" ")
			w.bare(w.Value(op.Body().Args()[i]))
		}
	}
	w.closeParams(t)
	w.words(op.UnnamedAddr().String())
	w.words(h.Attrs...)
	w.placement(op.Op, " ")
	if op.HasGarbageCollector() {
		w.words("gc", Quote(op.GarbageCollector()))
	}
	if !declares && op.HasPersonality() {
		w.put(" personality ", w.Address(op.Personality()))
	}
	if !declares {
		w.functionMetadata(op)
	}
}

// words writes each that is not empty, after a space.
func (w *Writer) words(words ...string) {
	for _, word := range words {
		if word != "" {
			w.buf = append(append(w.buf, ' '), word...)
		}
	}
}

func (w *Writer) convention(cc llvm.CConv) {
	switch cc {
	case llvm.CConvC:
	case llvm.CConvFastcc, llvm.CConvColdcc, llvm.CConvTailcc:
		w.words(cc.String())
	case llvm.CConvPtxKernelcc:
		w.write(" ptx_kernel")
	default:
		w.put(" cc ", int64(cc))
	}
}

func (w *Writer) functionMetadata(op llvm.FuncOp) {
	if subprogram := llvm.DISubprogram.Get(w.scope); subprogram != nil {
		if isDistinct(subprogram) == op.Body().IsEmpty() {
			w.Failf("a function's #llvm.di_subprogram must have the flag Definition exactly if the function has a body")
		}
		w.write(" !dbg ")
		w.link(w.scope, (*linker).node)
	}
	if op.HasFunctionEntryCount() && !op.Body().IsEmpty() {
		w.put(` !prof !{!"function_entry_count", i64 `, op.FunctionEntryCount(), "}")
	}
	if hint := op.VecTypeHint(); hint != nil {
		w.put(" !vec_type_hint !{", Undef(hint.Field("hint").(ir.Type)), ", i32 ", hint.Int("is_signed")&1, "}")
	}
	sizes := func(kind string, numbers ...int64) {
		w.put(" !", kind, " !{")
		for i, n := range numbers {
			w.writeIf(i > 0, ", ")
			w.put("i32 ", n)
		}
		w.write("}")
	}
	if op.HasWorkGroupSizeHint() {
		sizes("work_group_size_hint", op.WorkGroupSizeHint()...)
	}
	if op.HasReqdWorkGroupSize() {
		sizes("reqd_work_group_size", op.ReqdWorkGroupSize()...)
	}
	if op.HasIntelReqdSubGroupSize() {
		sizes("intel_reqd_sub_group_size", op.IntelReqdSubGroupSize())
	}
}
