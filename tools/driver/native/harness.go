package native

import (
	"fmt"
	"slices"
	"strings"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/cf"
	"github.com/strata-compiler/strata/dialects/funcs"
	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/interp"
	"github.com/strata-compiler/strata/interp/tile"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
	"github.com/strata-compiler/strata/ir/builtin"
	"github.com/strata-compiler/strata/passes"
)

const harnessName = "strata.main"

// A harness is the function that lli calls. It is written as text, for the shapes of one run's arguments.
type harness struct {
	function ir.Callable
	text     strings.Builder
	values   int
	// inputs are read in this order. The report has the results, and then the arrays in shared.
	inputs, shared []*interp.Array
	// memory has the bytes of each array in shared.
	memory     map[*interp.Array]value
	assertions []*ir.Diagnostic
}

// A value is a name in the harness.
type value struct {
	name string
	t    ir.Type
}

func (v value) String() string { return v.name + " : " + ir.Text(v.t) }

const harnessText = `
func.func private @strata.begin()
func.func private @strata.get(index, i64)
func.func private @strata.put(!llvm.struct<(i64, ptr)>, i64)
func.func private @strata.end()
func.func private @strata.assert(i1, i64)
func.func @` + harnessName + `() -> i32 {
  call @strata.begin() : () -> ()
%s  call @strata.end() : () -> ()
  %%success = arith.constant 0 : i32
  return %%success : i32
}`

func newHarness(program *interp.Program, arrays []*interp.Array) (*harness, error) {
	h := &harness{function: program.Function(), memory: map[*interp.Array]value{}}
	op, signature := h.function.Operation(), h.function.Signature()
	if !ir.Is[funcs.FuncOp](op) && !ir.Is[llvm.FuncOp](op) || !ir.Is[builtin.ModuleOp](op.Parent()) || program.Grid != nil {
		return nil, op.Errorf("cannot run natively: that needs a func.func or an llvm.func in a module, with no grid")
	}
	for _, t := range slices.Concat(signature.Inputs(), signature.Results()) {
		if !ir.IsNumber(ir.ElemOf(t)) || llvm.IsScalable(t) {
			return nil, op.Errorf("cannot run natively: it takes or returns %v, which is neither a number nor an array of them", t)
		}
	}
	var args []string
	var written []value
	for i, t := range signature.Inputs() {
		buffer := h.load(arrays[i], t)
		if ir.IsMemRef(t) {
			written, h.shared = append(written, buffer), append(h.shared, arrays[i])
		}
		args = append(args, h.fromBuffer(buffer, t).name)
	}
	h.call(program.Name, args)
	for i, t := range signature.Results() {
		h.put(h.toBuffer(value{fmt.Sprintf("%%result#%d", i), t}))
	}
	for _, buffer := range written {
		h.put(buffer)
	}
	return h, nil
}

// line formats like fmt.Sprintf, with types and attributes as their text.
func (h *harness) line(format string, args ...any) {
	for i, arg := range args {
		if attr, ok := arg.(ir.Attr); ok {
			args[i] = ir.Text(attr)
		}
	}
	fmt.Fprintf(&h.text, "  "+format+"\n", args...)
}

func (h *harness) define(t ir.Type, format string, args ...any) value {
	h.values++
	v := value{fmt.Sprintf("%%v%d", h.values), t}
	h.line("%s = "+format, append([]any{v.name}, args...)...)
	return v
}

func (h *harness) constant(t ir.Type, n int64) string {
	return h.define(t, "arith.constant %d : %v", n, t).name
}

func (h *harness) cast(op string, v value, to ir.Type) value {
	if v.t == to {
		return v
	}
	return h.define(to, "%s %s to %v", op, v, to)
}

// load reads an array into a buffer. One that is given for several memrefs is the same memory.
func (h *harness) load(array *interp.Array, param ir.Type) value {
	bytes, isLoaded := h.memory[array]
	if !isLoaded || !ir.IsMemRef(param) {
		size := int64(len(array.Data))
		t := ir.MemRef([]int64{size}, ir.I8)
		bytes = h.define(t, "memref.alloc() {alignment = 64} : %v", t)
		address := h.define(ir.Index, "memref.extract_aligned_pointer_as_index %s -> index", bytes)
		h.line("call @strata.get(%s, %s) : (index, i64) -> ()", address.name, h.constant(ir.I64, size))
		if h.inputs = append(h.inputs, array); ir.IsMemRef(param) {
			h.memory[array] = bytes
		}
	}
	t := ir.MemRef(array.Shape, ir.ElemOf(param))
	return h.define(t, "memref.view %s[%s][] : %v to %v", bytes.name, h.constant(ir.Index, 0), bytes.t, t)
}

func (h *harness) fromBuffer(buffer value, t ir.Type) value {
	shape, elem := ir.ShapeOf(buffer.t), ir.ElemOf(t)
	switch {
	case ir.IsTensor(t):
		static := ir.Tensor(shape, elem)
		return h.cast("tensor.cast", h.define(static, "bufferization.to_tensor %s restrict writable : %v to %v", buffer.name, buffer.t, static), t)
	case ir.IsMemRef(t):
		return h.cast("memref.cast", h.cast("memref.memory_space_cast", buffer, ir.MemRefWith(shape, elem, nil, memref.SpaceOf(t))), t)
	}
	var elements []string // One at a time, because a vector packs narrow elements and an array does not.
	for _, indices := range h.positions(shape) {
		elements = append(elements, h.define(elem, "memref.load %s[%s] : %v", buffer.name, indices, buffer.t).name)
	}
	if t == elem {
		return value{elements[0], t}
	}
	return h.define(t, "vector.from_elements %s : %v", strings.Join(elements, ", "), t)
}

func (h *harness) toBuffer(v value) value {
	elem := ir.ElemOf(v.t)
	t := ir.Type(ir.UnrankedMemRef(elem, nil))
	if shaped, ok := v.t.(ir.Shaped); !ok || shaped.HasRank() {
		t = ir.MemRef(ir.ShapeOf(v.t), elem)
	}
	switch {
	case ir.IsMemRef(v.t):
		return v
	case ir.IsTensor(v.t):
		return h.define(t, "bufferization.to_buffer %s read_only : %v to %v", v.name, v.t, t)
	}
	buffer, positions := h.define(t, "memref.alloca() : %v", t), h.positions(ir.ShapeOf(v.t))
	for i, indices := range positions {
		element := v.name
		if v.t != elem {
			if element = fmt.Sprintf("%s.lane#%d", buffer.name, i); i == 0 {
				h.line("%s.lane:%d = vector.to_elements %s", buffer.name, len(positions), v)
			}
		}
		h.line("memref.store %s, %s[%s] : %v", element, buffer.name, indices, t)
	}
	return buffer
}

// positions returns the indices of each element of a shape, in row-major order.
func (h *harness) positions(shape []int64) []string {
	all := []string{""}
	for _, size := range shape {
		var longer []string
		for _, outer := range all {
			for i := range size {
				longer = append(longer, strings.TrimPrefix(outer+", "+h.constant(ir.Index, i), ", "))
			}
		}
		all = longer
	}
	return all
}

func (h *harness) call(name string, args []string) {
	op, results := "func.call", ""
	if ir.Is[llvm.FuncOp](h.function.Operation()) {
		op = "llvm.call"
	}
	if n := len(h.function.Signature().Results()); n > 0 {
		results = fmt.Sprintf("%%result:%d = ", n)
	}
	h.line("%s%s %v(%s) : %v", results, op, ir.SymbolRef(name), strings.Join(args, ", "), h.function.Signature())
}

func (h *harness) put(buffer value) {
	elem := ir.ElemOf(buffer.t)
	unranked := h.cast("memref.cast", buffer, ir.UnrankedMemRef(elem, memref.SpaceOf(buffer.t)))
	pair := h.cast("builtin.unrealized_conversion_cast", unranked, llvm.Struct(ir.I64, llvm.Ptr))
	h.line("call @strata.put(%s, %s) : (%v, i64) -> ()", pair.name, h.constant(ir.I64, tile.ElemOf(elem).Size), pair.t)
}

// attach returns a copy of the function's module that has the harness too.
func (h *harness) attach() (*ir.Op, error) {
	entry := h.function.Operation()
	added, err := asm.Parse(&ir.Source{Name: "harness", Text: fmt.Sprintf(harnessText, &h.text)}, asm.Config{Dialects: passes.Dialects})
	if err != nil {
		return nil, err
	}
	ir.MapLocs(added, func(ir.Loc) ir.Loc { return entry.Loc() })
	var b ir.Builder
	module := b.Clone(entry.Parent(), new(ir.Mapping))
	b.SetPoint(ir.AtEnd(module.Regions()[0].Entry()))
	for op := range added.Regions()[0].Entry().Ops() {
		op.Remove()
		b.Insert(op)
	}
	// An assertion reports its number, so that the error can have its location.
	for _, assertion := range ir.Collect[cf.AssertOp](module) {
		if ir.EnclosingWith(assertion.Op, ir.SymbolTable) == module {
			b.At(assertion.Op)
			funcs.NewCall(&b, nil, []*ir.Value{assertion.Operand(0), arith.ConstInt(&b, ir.I64, int64(len(h.assertions)))}, "strata.assert")
			h.assertions = append(h.assertions, assertion.Errorf("assertion failed: %s", assertion.Msg()))
			assertion.Erase()
		}
	}
	return module, ir.Verify(module, passes.Dialects...)
}
