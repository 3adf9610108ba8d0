package spirvtypes

import (
	"strconv"

	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
)

// globals remembers what each module declares, so that adding to one does not search it.
type globals struct {
	symbols   ir.Symbols
	variables ir.Table[ir.Op, int]
	texts     ir.Table[ir.Op, int]
}

// Module returns the symbol table around the insertion point, or nil if the pass may not add to it.
// A conversion whose patterns do add to one must not run in parallel.
func (rw *Rewriter) Module() *ir.Op {
	table := rw.Point().Block.Parent()
	for table != nil && !table.Has(ir.SymbolTable) {
		table = table.Parent()
	}
	if table == nil || table != rw.root && table.Contains(rw.root) {
		rw.Refuse("it needs a global variable, so the pass must run on the module")
		return nil
	}
	return table
}

// declare builds at the start of a module.
func (rw *Rewriter) declare(module *ir.Op, build func() spirv.GlobalVariableOp) *ir.Value {
	var variable spirv.GlobalVariableOp
	count := rw.variableCount(module)
	rw.Within(ir.AtStart(module.Regions()[0].Entry()), func() { variable = build() })
	rw.globals.variables.Set(module, count+1)
	return spirv.NewAddressOf(rw, variable.TypeProp(), rw.globals.symbols.Add(variable.Op)).Out()
}

func (rw *Rewriter) variableCount(module *ir.Op) (count int) {
	if known := rw.globals.variables.Find(module); known != nil {
		return *known
	}
	for op := range module.Regions()[0].Entry().Ops() {
		if op.Kind() == &spirv.GlobalVariableKind {
			count++
		}
	}
	return count
}

// freeName returns the prefix with the first number from n on that no symbol has.
func (rw *Rewriter) freeName(module *ir.Op, prefix string, n int) string {
	for rw.globals.symbols.In(module, prefix+strconv.Itoa(n)) != nil {
		n++
	}
	return prefix + strconv.Itoa(n)
}

// WorkgroupVariable declares a new global variable, and returns its address or nil.
func (rw *Rewriter) WorkgroupVariable(pointer ir.Type) *ir.Value {
	module := rw.Module()
	if module == nil {
		return nil
	}
	name := rw.freeName(module, "__workgroup_mem__", rw.variableCount(module))
	return rw.declare(module, func() spirv.GlobalVariableOp { return spirv.NewGlobalVariable(rw, pointer, name) })
}

// BuiltIn loads a built-in variable of type t, which it declares on first use. There must be a [Rewriter.Module].
func (rw *Rewriter) BuiltIn(which spirv.BuiltIn, t ir.Type) *ir.Value {
	module, name, pointer := rw.Module(), "__builtin__"+which.String()+"__", spirv.Pointer(t, spirv.StorageClassInput)
	if ir.Is[spirv.GlobalVariableOp](rw.globals.symbols.In(module, name)) {
		return spirv.NewLoad(rw, spirv.NewAddressOf(rw, pointer, name).Out()).Out()
	}
	return spirv.NewLoad(rw, rw.declare(module, func() spirv.GlobalVariableOp {
		return spirv.NewGlobalVariable(rw, pointer, name).SetBuiltIn(which.String())
	})).Out()
}

// Format declares the format of a printf, and returns a pointer to its first byte. There must be a [Rewriter.Module].
func (rw *Rewriter) Format(text string) *ir.Value {
	module, count := rw.Module(), rw.globals.texts.Slot(rw.Module())
	name := rw.freeName(module, "printfMsg", *count)
	*count++
	address := rw.declare(module, func() spirv.GlobalVariableOp {
		var names []string
		for i, b := range []byte(text + "\x00") {
			names = append(names, rw.globals.symbols.Add(spirv.NewSpecConstant(rw, name+"_sc"+strconv.Itoa(i), ir.Integer(ir.I8, int64(b))).Op))
		}
		array := spirv.Array(ir.I8, int64(len(names)), 0)
		bytes := rw.globals.symbols.Add(spirv.NewSpecConstantComposite(rw, array, name+"_scc", names).Op)
		variable := spirv.NewGlobalVariable(rw, spirv.Pointer(array, spirv.StorageClassUniformConstant), name).SetInitializer(bytes)
		variable.SetAttr("Constant", ir.Unit)
		return variable
	})
	return rw.Build(&spirv.BitcastKind, spirv.Pointer(ir.I8, spirv.StorageClassUniformConstant), address)
}

// LocalVariable builds a variable of the function, and returns its address.
func (rw *Rewriter) LocalVariable(pointee ir.Type) *ir.Value {
	variable := spirv.NewVariable(rw, spirv.Pointer(pointee, spirv.StorageClassFunction), nil, spirv.StorageClassFunction)
	if IsPhysicalPointer(pointee) {
		variable.SetAttr("aliased_pointer", ir.Unit)
	}
	return variable.Out()
}

// IsPhysicalPointer reports whether t points to a physical buffer, so that what holds it must say if it may alias.
func IsPhysicalPointer(t ir.Type) bool {
	pointer, ok := t.(*spirv.PointerType)
	return ok && pointer.Class == spirv.StorageClassPhysicalStorageBuffer
}
