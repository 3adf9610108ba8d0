package spirv

import (
	"encoding/binary"
	"slices"
	"strings"

	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
)

// A section is a run of instructions.
type section []uint32

// An encoder holds the sections of a module, in the order of the binary form.
type encoder struct {
	preamble, imports, memoryModel, entryPoints, modes, names, decorations, globals section
	graphEntryPoints, graphs                                                        section
	// Each function is a section of its own, so that a large module is not copied as it grows.
	declarations, functions []section

	module  spirv.ModuleOp
	current *ir.Op // Errors are reported at it.
	lastID  uint32
	setIDs  [len(setNames)]uint32

	symbols   ir.Symbols
	symbolIDs ir.Table[ir.Op, uint32]
	types     ir.Table[ir.Key, uint32]
	constants map[constantKey]uint32
	unique    globalIndex
	structs   structState
	body      bodyEncoder
}

// Serialize returns the binary form of a valid module, with little-endian words.
func Serialize(module spirv.ModuleOp) (data []byte, err error) {
	defer catch(&err)
	e := &encoder{module: module, current: module.Op, constants: map[constantKey]uint32{}}
	e.body.encoder = e
	if !module.HasVceTriple() {
		e.failf("must say which version, capabilities and extensions it requires; spirv-update-vce deduces them")
	}
	e.requirements(module.VceTriple())
	e.emit(&e.memoryModel, spirv.OpMemoryModel, uint32(module.AddressingModel()), uint32(module.MemoryModel()))
	for op := range module.Body().Entry().Ops() {
		e.current = op
		e.member(op)
	}
	e.markBlocks()

	sections := slices.Concat([]section{
		{magic, 1<<16 | uint32(module.VceTriple().Version)<<8, 0, e.lastID + 1, 0},
		e.preamble, e.imports, e.memoryModel, e.entryPoints, e.modes, e.names, e.decorations, e.globals,
	}, e.declarations, e.functions, []section{e.graphEntryPoints, e.graphs})
	total := 0
	for _, s := range sections {
		total += len(s)
	}
	data = make([]byte, 0, 4*total)
	for _, s := range sections {
		for _, word := range s {
			data = binary.LittleEndian.AppendUint32(data, word)
		}
	}
	return data, nil
}

// ChooseModule returns the spirv.module of that name at or under root; or, for no name, the only one.
func ChooseModule(root *ir.Op, name string) (chosen spirv.ModuleOp, err error) {
	count := 0
	ir.WalkPre(root, func(op *ir.Op) ir.WalkAction {
		module, ok := ir.As[spirv.ModuleOp](op)
		if !ok {
			return ir.Advance
		}
		if name == "" || module.SymName() == name {
			chosen, count = module, count+1
		}
		return ir.Skip
	})
	switch {
	case count == 0 && name != "":
		err = ir.Errorf(root.Loc(), "found no spirv.module named '%s'", name)
	case count == 0:
		err = ir.Errorf(root.Loc(), "found no spirv.module to serialize")
	case count > 1:
		err = ir.Errorf(chosen.Loc(), "found %d spirv.module ops, and a binary holds one; choose it with --module=NAME", count)
	}
	return chosen, err
}

func (e *encoder) failf(format string, args ...any) {
	panic(failure{e.current.Errorf(format, args...)})
}

func (e *encoder) newID() uint32 {
	e.lastID++
	return e.lastID
}

func (e *encoder) firstWord(opcode spirv.Opcode, operands int) uint32 {
	if operands >= maxInstructionWords {
		e.failf("needs an instruction of %d words, but SPIR-V allows %d", operands+1, maxInstructionWords)
	}
	return uint32(operands+1)<<16 | uint32(opcode)
}

func (e *encoder) emit(to *section, opcode spirv.Opcode, operands ...uint32) {
	if len(*to)+len(operands) >= cap(*to) {
		*to = slices.Grow(*to, len(*to)+1+len(operands)) // Append grows a long slice by only a quarter.
	}
	*to = append(append(*to, e.firstWord(opcode, len(operands))), operands...)
}

func (e *encoder) withString(words []uint32, text string) []uint32 {
	if strings.Contains(text, "\x00") {
		e.failf("has a name with a zero byte, which SPIR-V cannot hold")
	}
	return appendString(words, text)
}

func (e *encoder) name(id uint32, name string) {
	e.emit(&e.names, spirv.OpName, e.withString([]uint32{id}, name)...)
}

func (e *encoder) requirements(vce *spirv.VCEAttr) {
	for i, capability := range vce.Capabilities() {
		if slices.Index(vce.Capabilities(), capability) == i {
			e.emit(&e.preamble, spirv.OpCapability, uint32(capability))
		}
	}
	for i, extension := range vce.Extensions() {
		if slices.Index(vce.Extensions(), extension) == i {
			e.emit(&e.preamble, spirv.OpExtension, appendString(nil, extension.String())...)
		}
	}
}

func (e *encoder) setID(set spirv.InstructionSet) uint32 {
	if e.setIDs[set] == 0 {
		e.setIDs[set] = e.newID()
		e.emit(&e.imports, spirv.OpExtInstImport, appendString([]uint32{e.setIDs[set]}, setNames[set])...)
	}
	return e.setIDs[set]
}

func (e *encoder) member(op *ir.Op) {
	switch view := ir.ViewOf(op).(type) {
	case spirv.FuncOp:
		e.body.function(view)
	case spirv.GraphARMOp:
		e.body.graph(view)
	case spirv.EntryPointOp:
		words := e.withString([]uint32{uint32(view.ExecutionModel()), e.named(view.Fn())}, view.Fn())
		e.emit(&e.entryPoints, spirv.OpEntryPoint, e.withNamed(words, view.Interface())...)
	case spirv.GraphEntryPointARMOp:
		words := e.withString([]uint32{e.named(view.Fn())}, view.Fn())
		e.emit(&e.graphEntryPoints, spirv.OpGraphEntryPointARM, e.withNamed(words, view.Interface())...)
	case spirv.ExecutionModeOp:
		e.executionMode(view)
	case spirv.ConstantOp:
	default:
		e.symbolID(op)
	}
}

func (e *encoder) executionMode(op spirv.ExecutionModeOp) {
	words, opcode := []uint32{e.named(op.Fn()), uint32(op.ExecutionMode())}, spirv.OpExecutionMode
	for _, value := range op.Values() {
		if strings.HasSuffix(op.ExecutionMode().String(), "Id") {
			value, opcode = int64(e.wordID(uint32(value))), spirv.OpExecutionModeId
		}
		words = append(words, uint32(value))
	}
	e.emit(&e.modes, opcode, words...)
}

// named returns the id of the module's symbol of that name.
func (e *encoder) named(name string) uint32 {
	symbol := e.symbols.In(e.module.Op, name)
	if symbol == nil {
		e.failf("refers to @%s, which the module does not define", name)
	}
	return e.symbolID(symbol)
}

func (e *encoder) withNamed(words []uint32, names []string) []uint32 {
	for _, name := range names {
		words = append(words, e.named(name))
	}
	return words
}

// symbolID emits a variable or a specialisation constant on first use. A function only gets its id.
func (e *encoder) symbolID(op *ir.Op) uint32 {
	if id := e.symbolIDs.Get(op); id != 0 {
		return id
	}
	user, id := e.current, uint32(0)
	e.current = op
	switch view := ir.ViewOf(op).(type) {
	case spirv.FuncOp, spirv.GraphARMOp:
		id = e.newID()
	case spirv.GlobalVariableOp:
		id = e.globalVariable(view)
	case spirv.SpecConstantOp:
		opcode, words := scalarWords(nil, ir.BitsOf(view.DefaultValue()), view.DefaultValue().Type())
		id = e.distinct(opcode+spirv.OpSpecConstant-spirv.OpConstant, e.typeID(view.DefaultValue().Type()), words...)
	case spirv.SpecConstantCompositeOp:
		id = e.distinct(spirv.OpSpecConstantComposite, e.typeID(view.TypeProp()), e.withNamed(nil, view.Constituents())...)
	case spirv.SpecConstantCompositeReplicateEXTOp:
		id = e.distinct(spirv.OpSpecConstantCompositeReplicateEXT, e.typeID(view.TypeProp()), e.named(view.Constituent()))
	default:
		e.failf("cannot be serialized outside a function")
	}
	name, _ := ir.SymbolName(op)
	e.symbolIDs.Set(op, id)
	e.name(id, name)
	e.decorateSymbol(id, op)
	e.current = user
	return id
}

func (e *encoder) globalVariable(op spirv.GlobalVariableOp) uint32 {
	pointer := op.PointerType()
	typeID, words := e.typeID(pointer), []uint32{uint32(pointer.Class)}
	if op.HasInitializer() {
		words = append(words, e.named(op.Initializer()))
	}
	if block, ok := pointer.Pointee.(*spirv.StructType); ok && isBuffer(pointer.Class) {
		e.structs.bound.Set(block, true)
	}
	return e.distinct(spirv.OpVariable, typeID, words...)
}
