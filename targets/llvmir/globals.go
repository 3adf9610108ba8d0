package llvmir

import (
	"strings"

	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/ir"
)

func linkageOf(op *ir.Op) llvm.Linkage { return llvm.Linkage(op.Attr("linkage").(*ir.EnumAttr).Value) }

// linkage writes a symbol's linkage and visibility. External linkage is spelled only for a variable's declaration.
func (w *Writer) linkage(op *ir.Op, spellExternal bool) {
	linkage := linkageOf(op)
	if linkage != llvm.LinkageExternal || spellExternal {
		w.words(linkage.String())
	}
	if linkage != llvm.LinkagePrivate && linkage != llvm.LinkageInternal {
		w.writeIf(op.Attr("dso_local") != nil, " dso_local")
		w.words(llvm.Visibility(ir.I64Prop.Get(op.Attr("visibility_"))).String())
	}
}

// declare starts the line of a global, an alias or an ifunc.
func (w *Writer) declare(op *ir.Op, spellExternal bool) {
	name, _ := ir.SymbolName(op)
	w.current = op
	w.name("@", name)
	w.write(" =")
	w.linkage(op, spellExternal)
	w.writeIf(op.Attr("thread_local_") != nil, " thread_local")
	w.words(llvm.UnnamedAddr(ir.I64Prop.Get(op.Attr("unnamed_addr"))).String())
}

// placement writes a symbol's section, comdat and alignment.
func (w *Writer) placement(op *ir.Op, separator string) {
	if section := op.Attr("section"); section != nil {
		w.put(separator, "section ", Quote(plainText(section)))
	}
	if comdat, ok := op.Attr("comdat").(*ir.SymbolRefAttr); ok && len(comdat.Nested()) > 0 {
		w.name(separator+"comdat($", comdat.Nested()[len(comdat.Nested())-1])
		w.write(")")
	}
	w.alignment(separator, ir.I64Prop.Get(op.Attr("alignment")))
}

func (w *Writer) alignment(separator string, n int64) {
	if n != 0 {
		w.checkAlignment(n)
		w.write(separator)
		w.write("align ")
		w.int(n)
	}
}

// evaluate returns the constant that an initialiser's region computes.
func (w *Writer) evaluate(region *ir.Region) Value {
	last := region.Entry().Last()
	for op := region.Entry().First(); op != last; op = op.Next() {
		w.translate(op)
	}
	return w.Value(last.Operand(0))
}

func (w *Writer) global(op llvm.GlobalOp) {
	t, linkage := op.GlobalType(), op.Linkage()
	initial, declares := Undef(t), linkage == llvm.LinkageExternWeak
	switch {
	case !op.Initializer().IsEmpty():
		initial = w.evaluate(op.Initializer())
	case op.HasValue():
		initial = w.Constant(op.Value(), t)
	case linkage == llvm.LinkageCommon:
		initial = Zero(t)
	default:
		declares = declares || linkage == llvm.LinkageExternal
	}
	w.declare(op.Op, declares)
	w.addressSpace(" ", op.AddrSpace())
	w.writeIf(op.ExternallyInitialized(), " externally_initialized")
	w.writeIf(op.Constant(), " constant ")
	w.writeIf(!op.Constant(), " global ")
	if declares {
		w.typ(t)
	} else {
		w.typed(initial)
	}
	w.placement(op.Op, ", ")
	for _, expression := range op.DbgExprs().Items() {
		w.attach("dbg", expression, (*linker).globalVariable)
	}
	w.words(w.passedThrough(op.TargetSpecificAttrs())...)
	w.write("\n")
}

func (w *Writer) alias(op llvm.AliasOp) {
	target := w.evaluate(op.Initializer())
	w.declare(op.Op, false)
	w.put(" alias ", op.AliasType(), ", ")
	// LLVM reads these expressions here only without their type.
	if text := w.captured(func() { w.bare(target) }); strings.HasSuffix(text, ")") {
		w.put(text, "\n")
	} else {
		w.put(target, "\n")
	}
}

func (w *Writer) ifunc(op llvm.IFuncOp) {
	w.declare(op.Op, false)
	w.put(" ifunc ", op.IFuncType(), ", ", w.Address(op.Resolver()), "\n")
}

func (w *Writer) comdats(op llvm.ComdatOp) {
	for inner := range op.Body().Entry().Ops() {
		selector := llvm.ComdatSelectorOp{Op: inner}
		w.current = inner
		w.link(ir.String(selector.SymName()), (*linker).claimComdat)
		w.name("$", selector.SymName())
		w.put(" = comdat ", selector.Comdat().String(), "\n")
	}
}

// structors writes the one array that holds the entries of every op of a kind, if there is any such op.
func (l *linker) structors(kind *ir.OpKind, name string) {
	var entries []Value
	entryType, found := llvm.Struct(ir.I32, llvm.Pointer(l.layout.ProgramSpace), llvm.Ptr), false
	for i := range l.units {
		if l.current = l.units[i].op; l.current.Kind() != kind {
			continue
		}
		found = true
		functions, priorities, data := ir.ViewOf(l.current).(interface{ Lists() (a, b, c []ir.Attr) }).Lists()
		for j := range functions {
			entries = append(entries, l.Constant(ir.Array(priorities[j], functions[j], data[j]), entryType))
		}
	}
	if found {
		l.put(name, " = appending global ", list(llvm.Array(int64(len(entries)), entryType), entries), "\n")
	}
}
