package llvmir

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/ir"
)

func (w *Writer) typ(t ir.Type) {
	if known := w.types.Find(ir.KeyOf(t)); known != nil {
		w.write(*known)
		return
	}
	start := len(w.buf)
	w.spellType(t)
	w.types.Set(ir.KeyOf(t), string(w.buf[start:]))
}

func (w *Writer) typeList(types []ir.Type) {
	for i, t := range types {
		w.writeIf(i > 0, ", ")
		w.typ(t)
	}
}

func (w *Writer) spellType(t ir.Type) {
	if !llvm.IsCompatible(t) {
		w.Failf("LLVM IR has no type %v", t)
	}
	switch t := t.(type) {
	case *ir.IntegerType:
		if t.Width() == 0 || t.Width() > 1<<23 {
			w.Failf("LLVM IR has no type %v", t)
		}
		w.write(ir.Text(t))
	case *ir.FloatType:
		w.write(floatName(t))
	case *llvm.KeywordType:
		w.write(t.Keyword())
	case *llvm.PointerType:
		w.write("ptr")
		w.addressSpace(" ", t.AddressSpace())
	case *ir.VectorType:
		if !llvm.IsVector(t) || t.Shape()[0] > math.MaxUint32 {
			w.Failf("LLVM IR has no type %v", t)
		}
		w.write("<")
		w.writeIf(t.IsScalable(), "vscale x ")
		w.put(t.Shape()[0], " x ", t.Elem(), ">")
	case *llvm.ArrayType:
		w.put("[", t.Len(), " x ", t.Elem(), "]")
	case *llvm.FunctionType:
		w.put(t.Result(), " (")
		w.typeList(t.Params())
		w.closeParams(t)
	case *llvm.StructType:
		w.structType(t)
	case *llvm.TargetType:
		name, types, ints := t.Parts()
		w.put("target(", Quote(name))
		for _, param := range types {
			w.put(", ", param)
		}
		for _, n := range ints {
			w.put(", ", n)
		}
		w.write(")")
	}
}

func (w *Writer) closeParams(t *llvm.FunctionType) {
	w.writeIf(t.IsVariadic() && len(t.Params()) > 0, ", ")
	w.writeIf(t.IsVariadic(), "...")
	w.write(")")
}

func (w *Writer) addressSpace(before string, space int64) {
	if space != 0 {
		w.put(before, "addrspace(", space, ")")
	}
}

func floatName(t *ir.FloatType) string {
	switch t {
	case ir.F16:
		return "half"
	case ir.BF16:
		return "bfloat"
	case ir.F32:
		return "float"
	case ir.F64:
		return "double"
	}
	if t.Width() == 80 {
		return "x86_fp80"
	}
	return "fp128"
}

func structName(t *llvm.StructType) string {
	name, _ := t.Name()
	return cmp.Or(name, "unnamed.struct")
}

func (w *Writer) structType(t *llvm.StructType) {
	if _, named := t.Name(); !named {
		w.structBody(t)
		return
	}
	if t.IsSelfReference() {
		w.Failf("in LLVM IR the struct %q cannot contain itself", structName(t))
	}
	w.captured(func() { w.structBody(t) }) // Finds the structs inside, and any fault, while the op is known.
	w.structs = append(w.structs, t)
	w.name("%", structName(t))
}

func (w *Writer) structBody(t *llvm.StructType) {
	if t.IsOpaque() {
		w.write("opaque")
		return
	}
	opening, closing := brackets(t)
	w.write(opening)
	w.typeList(t.Fields())
	w.write(closing)
}

// brackets returns what encloses the members of an aggregate or a vector.
func brackets(t ir.Type) (opening, closing string) {
	switch t := t.(type) {
	case *llvm.ArrayType:
		return "[", "]"
	case *llvm.StructType:
		if t.IsPacked() {
			return "<{ ", " }>"
		}
		return "{ ", " }"
	}
	return "<", ">"
}

// Overloaded returns the name of an intrinsic for some types, such as llvm.fma.v4f32.
func Overloaded(name string, types ...ir.Type) string {
	for _, t := range types {
		name += "." + mangled(t)
	}
	return name
}

func mangled(t ir.Type) string {
	number := func(n int64) string { return strconv.FormatInt(n, 10) }
	switch t := t.(type) {
	case *llvm.PointerType:
		return "p" + number(t.AddressSpace())
	case *llvm.ArrayType:
		return "a" + number(t.Len()) + mangled(t.Elem())
	case *ir.VectorType:
		if t.IsScalable() {
			return "nxv" + number(t.Shape()[0]) + mangled(t.Elem())
		}
		return "v" + number(ir.NumElements(t.Shape())) + mangled(t.Elem())
	case *llvm.StructType:
		if name, named := t.Name(); named {
			return "s_" + name + "s"
		}
		var fields strings.Builder
		for _, field := range t.Fields() {
			fields.WriteString(mangled(field))
		}
		return "sl_" + fields.String() + "s"
	case *llvm.TargetType:
		name, _, _ := t.Parts()
		return "t" + name + "t" // LLVM corrects the suffix when it reads the declaration.
	case *llvm.KeywordType:
		return strings.ReplaceAll(strings.Replace(t.Keyword(), "fp", "f", 1), "_", "")
	}
	return ir.Text(t)
}
