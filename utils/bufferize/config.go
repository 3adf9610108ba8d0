package bufferize

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
)

// An Order is that in which operands are given the chance to be used in place.
type Order uint8

// FromTerminators first follows the operands of each region's terminator back. Shuffled is for testing.
const (
	BottomUp Order = iota
	TopDown
	FromTerminators
	Shuffled
)

// A Bridge has the ops that stand between tensors and buffers.
type Bridge struct {
	// ToBuffer and ToTensor have one operand and one result. Dim is the op that asks a tensor for a size.
	ToBuffer, ToTensor, Dim *ir.OpKind
	// SkipTensor replaces a ToBuffer op if it undoes a ToTensor op.
	SkipTensor func(r *Rewriter, toBuffer *ir.Op)
	// Allocate builds a tensor of the shape of a ranked one that will have its own buffer, and perhaps its contents.
	Allocate func(r *Rewriter, like *ir.Value, contents bool) *ir.Value
}

// A Config says how to bufferise. Workers share it, and only read it.
type Config struct {
	Bridge
	// ModelOf returns the model of a kind of op, or nil if it has none.
	ModelOf func(kind *ir.OpKind) Model
	// Allows reports whether a kind of op is to be rewritten. It is an error for such an op to stay on tensors, unless
	// AllowUnknownOps is set.
	Allows          func(kind *ir.OpKind) bool
	AllowUnknownOps bool

	Order Order
	Seed  uint64
	// IgnoreConcurrency lets concurrent iterations write to one buffer.
	IgnoreConcurrency bool
	// MarkConflicts leaves attributes on the ops that are the reason for each copy.
	MarkConflicts bool

	// IdentityLayout gives a buffer of unknown origin the row-major layout, rather than any strided one.
	IdentityLayout bool
	// Space returns the memory space of a tensor whose buffer has no other to follow, or false if there is none.
	Space     func(tensor ir.Type) (ir.Attr, bool)
	Alignment int64
}

// models remembers what a Config says of each kind of op.
type models struct {
	*Config
	kinds ir.Table[ir.OpKind, kindInfo]
}

type kindInfo struct {
	model          Model
	allowed, known bool
}

func (m *models) of(op *ir.Op) kindInfo {
	if info := m.kinds.Find(op.Kind()); info != nil {
		return *info
	}
	info := kindInfo{model: m.ModelOf(op.Kind()), allowed: m.Allows(op.Kind())}
	if info.model == nil || !info.allowed {
		info.model = leftAlone{own: info.model}
	}
	info.known = isKnown(info.model)
	m.kinds.Set(op.Kind(), info)
	return info
}

// leftAlone is Unknown, but an op that is merely filtered out still runs its regions as its own model says.
type leftAlone struct {
	Unknown
	own Model
}

func (m leftAlone) Repetition(op *ir.Op) Repetition {
	if m.own != nil {
		return m.own.Repetition(op)
	}
	return m.Unknown.Repetition(op)
}

// HasTensors reports whether a tensor is among an op's operands, results, block arguments or signature.
func HasTensors(op *ir.Op) bool {
	if slices.ContainsFunc(op.Operands(), IsTensor) || slices.ContainsFunc(op.Results(), IsTensor) {
		return true
	}
	if len(op.Regions()) == 0 {
		return false
	}
	for _, region := range op.Regions() {
		for block := range region.Blocks() {
			if slices.ContainsFunc(block.Args(), IsTensor) {
				return true
			}
		}
	}
	function, ok := ir.ViewOf(op).(ir.Callable)
	return ok && (slices.ContainsFunc(function.Signature().Inputs(), ir.IsTensor) || slices.ContainsFunc(function.Signature().Results(), ir.IsTensor))
}
