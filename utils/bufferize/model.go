// Package bufferize turns tensors into buffers, copying only where an in-place write would spoil a later read.
//
// An [Analysis] decides which tensor operands can share their buffer with what their op makes of them. A [Rewriter]
// then copies the others, and replaces each op with one on buffers. Neither knows any dialect: a [Model] describes each
// kind of op, and a [Bridge] names the ops that stand between the two worlds.
package bufferize

import "github.com/strata-compiler/strata/ir"

// An Operand is one operand of an op.
type Operand struct {
	Op    *ir.Op
	Index int
}

// Value returns the value that the operand uses.
func (o Operand) Value() *ir.Value { return o.Op.Operand(o.Index) }

// Access is what an op will do to an operand's buffer.
type Access uint8

// An operand that is written and not read is overwritten in full.
const (
	Read Access = 1 << iota
	Write
	// Pinned operands must be used in place, so the analysis finds its copies elsewhere, or fails.
	Pinned
	// Exposed operands are used in place when there is no analysis, even if they are written.
	Exposed
	// Uncopied operands are used in place whatever the analysis finds.
	Uncopied
)

// A Relation says how a value's buffer relates to that of an operand that is used in place.
type Relation uint8

const (
	// Overlaps says only that the two may share memory.
	Overlaps Relation = iota
	// Same says that they are one buffer.
	Same
	// Chosen says that the value's buffer is that of this operand, or of another that is Chosen.
	Chosen
)

// An Alias is a result or a block argument that shares memory with an operand.
type Alias struct {
	Value    *ir.Value
	Relation Relation
}

// Contents says what is special about the buffer of a result or a block argument.
type Contents uint8

const (
	// Ordinary buffers hold what their op put there, and may be written.
	Ordinary Contents = iota
	// Undefined buffers hold nothing worth keeping.
	Undefined
	// ReadOnly buffers must not be written.
	ReadOnly
)

// Repetition says how often an op runs its regions.
type Repetition uint8

// Concurrently is also repeatedly.
const (
	AtMostOnce Repetition = iota
	Repeatedly
	Concurrently
)

// A Model describes a kind of op. Embed [Base], and write the methods that differ. Operands and values are tensors.
type Model interface {
	Access(a *Analysis, use Operand) Access
	// Aliases appends the values that share memory with an operand that is used in place.
	Aliases(a *Analysis, use Operand, list []Alias) []Alias
	// Contents describes a result of the op, or an argument of one of its blocks.
	Contents(v *ir.Value) Contents
	// Twins appends the other results that may share memory with a result even if every operand is copied.
	Twins(result *ir.Value, list []*ir.Value) []*ir.Value
	Repetition(op *ir.Op) Repetition
	// IsElementwise reports whether the op reads each element of one operand just before it writes that of another.
	IsElementwise(read, write Operand) bool
	// IsDestination reports whether v is just the part of operand 1 to which the op copies its operand 0.
	IsDestination(op *ir.Op, v *ir.Value) bool
	// Check refuses an op before the analysis if a is nil, and otherwise after it.
	Check(a *Analysis, op *ir.Op) error
	// Escapes returns the operands of the op's terminators that must be copied although they are pinned.
	Escapes(a *Analysis, op *ir.Op) []Operand
	// BufferType returns the type that Rewrite will give to v. Nil stands for the type of the operand that has the
	// Same buffer, or else for [Rewriter.UnknownType].
	BufferType(r *Rewriter, v *ir.Value) ir.Shaped
	// Rewrite replaces the op, whose operands may all be used in place. The ops inside it have been rewritten. Any op
	// on tensors that it builds will be rewritten in turn.
	Rewrite(r *Rewriter, op *ir.Op)
}

// Base is the Model of an op that reads its operands, and whose results have buffers of their own.
type Base struct{}

// Access implements Model.
func (Base) Access(*Analysis, Operand) Access { return Read }

// Aliases implements Model.
func (Base) Aliases(_ *Analysis, _ Operand, list []Alias) []Alias { return list }

// Contents implements Model.
func (Base) Contents(*ir.Value) Contents { return Ordinary }

// Twins implements Model.
func (Base) Twins(_ *ir.Value, list []*ir.Value) []*ir.Value { return list }

// Repetition implements Model. Regions repeat unless the op is known to be a function or a conditional.
func (Base) Repetition(op *ir.Op) Repetition {
	if op.Has(ir.IsolatedFromAbove) || ir.Is[ir.RegionFlow](op) && !ir.Is[ir.Loop](op) {
		return AtMostOnce
	}
	return Repeatedly
}

// IsElementwise implements Model.
func (Base) IsElementwise(_, _ Operand) bool { return false }

// IsDestination implements Model.
func (Base) IsDestination(*ir.Op, *ir.Value) bool { return false }

// Check implements Model.
func (Base) Check(*Analysis, *ir.Op) error { return nil }

// Escapes implements Model.
func (Base) Escapes(*Analysis, *ir.Op) []Operand { return nil }

// BufferType implements Model.
func (Base) BufferType(*Rewriter, *ir.Value) ir.Shaped { return nil }

// Rewrite implements Model, for an op that the one around it rewrites.
func (Base) Rewrite(*Rewriter, *ir.Op) {}

// Unknown is the Model of an op that stays on tensors, and might do anything with them.
type Unknown struct{ Base }

// Access implements Model.
func (Unknown) Access(*Analysis, Operand) Access { return Read | Write | Uncopied }

// Contents implements Model.
func (Unknown) Contents(*ir.Value) Contents { return ReadOnly }

// Aliases implements Model.
func (Unknown) Aliases(_ *Analysis, use Operand, list []Alias) []Alias {
	add := func(values []*ir.Value) {
		for _, v := range values {
			if IsTensor(v) {
				list = append(list, Alias{v, Overlaps})
			}
		}
	}
	add(use.Op.Results())
	for _, region := range use.Op.Regions() {
		add(region.Args())
	}
	return list
}

func (Unknown) staysOnTensors() {}

func isKnown(model Model) bool {
	_, unknown := model.(interface{ staysOnTensors() })
	return !unknown
}

// IsTensor reports whether v is a ranked or an unranked tensor.
func IsTensor(v *ir.Value) bool { return ir.IsTensor(v.Type()) }

// OwnerOf returns the op of which v is a result, or in one of whose blocks it is an argument.
func OwnerOf(v *ir.Value) *ir.Op {
	if op := v.DefiningOp(); op != nil {
		return op
	}
	return v.Block().Parent()
}
