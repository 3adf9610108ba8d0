package spirv

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
)

// maxBound is the number of ids that every implementation must accept. A larger module may have one for each word.
const maxBound = 1<<22 - 1

// A decoder reads a binary twice. The first pass notes where the module's ids are defined, since names, decorations
// and calls come before what they refer to. The second builds the ops; types and constants are read on first use.
type decoder struct {
	words   []uint32
	slots   []slot // By id.
	entries []*entry
	module  spirv.ModuleOp
	b       ir.Builder
	origin  *ir.Origin // Its offsets count words.

	names       map[uint32]string
	decorations map[uint32][]decoration
	symbolNames map[uint32]string
	taken       map[string]int // How often each name of a symbol or a struct was asked for.

	capabilities []spirv.Capability
	extensions   []spirv.Extension
	entryPoints  []instruction // With the execution modes.
	fixedSize    []int64       // The workgroup's size, if a constant overrides the execution modes.
	functions    []pendingFunction
	typeState
	body bodyDecoder
}

// A slot says what an id stands for: nothing if 0, entry n-1 if n, and local ^n of the function being read if negative.
// Each worker has one for every id, so it is small.
type slot int32

// An entry is something that is defined outside functions.
type entry struct {
	in       instruction // From just after the result id.
	typeID   uint32
	typ      ir.Type // A type itself, or that of anything else; nil until it is read.
	constant ir.Attr
	size     int // How many types or constants its text holds.
	height   int // How deep a type's text nests.
	recurs   bool
	set      spirv.InstructionSet // What an OpExtInstImport imports, once it is used.
}

func (e *entry) isSymbol() bool {
	switch e.in.opcode {
	case spirv.OpVariable, spirv.OpFunction, spirv.OpGraphARM, spirv.OpSpecConstantCompositeReplicateEXT:
		return true
	}
	return e.in.opcode >= spirv.OpSpecConstantTrue && e.in.opcode <= spirv.OpSpecConstantComposite
}

// Deserialize reads a binary in either byte order, and returns its module, verified. Any error is an [*Error].
func Deserialize(data string) (module spirv.ModuleOp, err error) {
	defer catch(&err)
	d := &decoder{
		words: wordsOf(data), origin: &ir.Origin{Given: ir.NoLocation}, names: map[uint32]string{},
		decorations: map[uint32][]decoration{}, symbolNames: map[uint32]string{}, taken: map[string]int{},
	}
	d.openStructs, d.structNames = map[uint32]int{}, map[uint32]string{}
	if bound := int(d.words[3]); bound > max(maxBound, len(d.words)) {
		failAt(3, "the bound on ids, %d, is too large", bound)
	}
	d.slots, d.body.decoder = make([]slot, min(int(d.words[3]), len(d.words))), d
	members := d.survey()
	d.module.SetVceTriple(spirv.VCE(spirv.Version(byte(d.words[1]>>8)), d.capabilities, d.extensions))
	d.b.SetPoint(ir.AtEnd(d.module.Body().Entry()))
	d.nameEntryPoints()
	for _, id := range members {
		d.member(id)
	}
	for _, in := range d.entryPoints {
		d.entryPoint(&in)
	}
	d.functionBodies()
	if err := ir.Verify(d.module.Op, spirv.Dialect{}); err != nil {
		first := ir.Diagnostics(err, d.module.Loc())[0]
		_, offset := first.Loc.Source()
		failAt(offset, "%s", first.Message)
	}
	return d.module, nil
}

// slot returns the place of an id, which is valid until the next call.
func (d *decoder) slot(in *instruction, id uint32) *slot {
	if int(id) >= len(d.slots) || id == 0 {
		if id == 0 || id >= d.words[3] {
			in.failf("has the id %d, which is not between 1 and the bound", id)
		}
		d.slots = append(d.slots, make([]slot, int(id)+1-len(d.slots))...)
	}
	return &d.slots[id]
}

// fresh returns the place of an id that is being defined.
func (d *decoder) fresh(in *instruction, id uint32) *slot {
	s := d.slot(in, id)
	if *s != 0 {
		in.failf("defines %%%d a second time", id)
	}
	return s
}

func (d *decoder) entry(in *instruction, id uint32) *entry {
	if *d.slot(in, id) <= 0 {
		in.failf("uses %%%d, which is not defined before it", id)
	}
	return d.knownEntry(id)
}

func (d *decoder) knownEntry(id uint32) *entry { return d.entries[d.slots[id]-1] }

// survey is the first pass. It returns the ids that are not types, in order.
func (d *decoder) survey() (members []uint32) {
	var open spirv.Opcode // The instruction that will end the function or graph.
	for offset := headerWords; offset < len(d.words); {
		var in instruction
		offset = in.readAt(d.words, offset)
		switch {
		case open != 0:
			if in.opcode == open {
				open = 0
			}
		case d.surveyPreamble(&in):
		default:
			e := &entry{}
			if definesValue(&in) {
				e.typeID = in.word()
				d.slot(&in, e.typeID)
			}
			id := in.word()
			e.in, d.entries = in, ir.Push(d.entries, e)
			*d.fresh(&in, id) = slot(len(d.entries))
			if e.typeID != 0 {
				members = append(members, id)
			}
			switch in.opcode {
			case spirv.OpFunction:
				open = spirv.OpFunctionEnd
			case spirv.OpGraphARM:
				open = spirv.OpGraphEndARM
			case spirv.OpTypeStruct:
				d.structName(id, false)
			}
		}
	}
	if open != 0 {
		failAt(len(d.words), "the binary ends inside a function")
	}
	if d.module.Op == nil {
		failAt(len(d.words), "the binary ends without an OpMemoryModel")
	}
	return members
}

// definesValue tells the instructions outside functions that have a result type from those that have only a result.
func definesValue(in *instruction) bool {
	switch opcode := in.opcode; {
	case opcode >= spirv.OpTypeVoid && opcode <= spirv.OpTypePipe, opcode == spirv.OpString, opcode == spirv.OpExtInstImport,
		opcode == spirv.OpTypeCooperativeMatrixKHR, opcode == spirv.OpTypeTensorARM, opcode == spirv.OpTypeGraphARM:
		return false
	case opcode >= spirv.OpConstantTrue && opcode <= spirv.OpFunction, opcode == spirv.OpVariable, opcode == spirv.OpUndef,
		opcode == spirv.OpExtInst, opcode == spirv.OpExtInstWithForwardRefsKHR,
		opcode == spirv.OpGraphARM, opcode == spirv.OpGraphConstantARM,
		opcode == spirv.OpConstantCompositeReplicateEXT, opcode == spirv.OpSpecConstantCompositeReplicateEXT:
		return true
	}
	in.failf("is not supported outside a function")
	return false
}

// surveyPreamble notes an instruction that defines no id, and reports whether it was one.
func (d *decoder) surveyPreamble(in *instruction) bool {
	switch in.opcode {
	case spirv.OpCapability:
		if capability := enumWord(in, &spirv.CapabilityEnum); !slices.Contains(d.capabilities, capability) {
			d.capabilities = append(d.capabilities, capability)
		}
	case spirv.OpExtension:
		name := in.text()
		if extension, ok := spirv.ExtensionEnum.Def().Lookup(name); !ok {
			in.failf("names the unknown extension %q", name)
		} else if !slices.Contains(d.extensions, spirv.Extension(extension)) {
			d.extensions = append(d.extensions, spirv.Extension(extension))
		}
	case spirv.OpMemoryModel:
		d.b.Loc = d.origin.At(in.offset)
		d.module = spirv.NewModule(&d.b, enumWord(in, &spirv.AddressingModelEnum), enumWord(in, &spirv.MemoryModelEnum))
	case spirv.OpEntryPoint, spirv.OpExecutionMode, spirv.OpExecutionModeId, spirv.OpGraphEntryPointARM:
		d.entryPoints = append(d.entryPoints, *in)
	case spirv.OpName:
		id := in.word()
		d.names[id] = in.text()
	case spirv.OpDecorate, spirv.OpDecorateId, spirv.OpDecorateString, spirv.OpMemberDecorate, spirv.OpMemberDecorateString:
		id, member := in.word(), int64(wholeObject)
		if in.opcode == spirv.OpMemberDecorate || in.opcode == spirv.OpMemberDecorateString {
			member = int64(in.word())
		}
		which := enumWord(in, &spirv.DecorationEnum)
		d.decorations[id] = append(d.decorations[id], decoration{which, member, *in})
	case spirv.OpNop, spirv.OpSource, spirv.OpSourceContinued, spirv.OpSourceExtension, spirv.OpMemberName, spirv.OpLine,
		spirv.OpNoLine, spirv.OpModuleProcessed, spirv.OpTypeForwardPointer:
	default:
		return false
	}
	return true
}
