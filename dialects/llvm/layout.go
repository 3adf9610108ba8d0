package llvm

import (
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/strata-compiler/strata/ir"
)

// A DataLayout gives the sizes and alignments of types, in bytes. The zero DataLayout is LLVM's default.
type DataLayout struct {
	specs []layoutSpec
	// AllocaSpace and ProgramSpace are the address spaces of the stack and of functions.
	AllocaSpace, ProgramSpace int64
	// StackAlign is 0 if the layout does not say.
	StackAlign int64
	BigEndian  bool
}

// A layoutSpec is one entry, such as i64:32:64. Its key is a width, or for a pointer an address space.
type layoutSpec struct {
	kind                              byte
	key, abi, preferred, width, index int64
}

var defaultSpecs = [...]layoutSpec{
	{kind: 'i', key: 8, abi: 1, preferred: 1}, {kind: 'i', key: 16, abi: 2, preferred: 2},
	{kind: 'i', key: 32, abi: 4, preferred: 4}, {kind: 'i', key: 64, abi: 4, preferred: 8},
	{kind: 'p', abi: 8, preferred: 8, width: 64, index: 64},
}

// LayoutAround returns the layout of the nearest op around op, or of op itself, that names one.
func LayoutAround(op *ir.Op) *DataLayout {
	for ; op != nil; op = op.Parent() {
		if text, ok := op.Attrs().Get(DataLayoutAttr).(*ir.StringAttr); ok {
			if layout, err := ParseDataLayout(text.Value); err == nil {
				return layout
			}
		}
	}
	return &DataLayout{}
}

// ParseDataLayout reads LLVM's description of a layout, such as "e-i64:64-n32:64".
func ParseDataLayout(text string) (*DataLayout, error) {
	layout := &DataLayout{}
	if text == "" {
		return layout, nil
	}
	for entry := range strings.SplitSeq(text, "-") {
		if err := layout.add(entry); err != nil {
			return nil, fmt.Errorf("'%s': %w", entry, err)
		}
	}
	return layout, nil
}

func (l *DataLayout) add(entry string) error {
	if entry == "e" || entry == "E" {
		l.BigEndian = entry == "E"
		return nil
	}
	if len(entry) == 3 && strings.HasPrefix(entry, "m:") && strings.Contains("elmoxwa", entry[2:]) {
		return nil
	}
	rest := strings.TrimLeft(entry, "ifvapnSAPGFue")
	kind := entry[:len(entry)-len(rest)]
	var numbers []int64
	for i, part := range strings.Split(rest, ":") {
		n, err := strconv.ParseUint(part, 10, 24)
		if err != nil && (i > 0 || part != "") {
			return errors.New("expected a number")
		}
		numbers = append(numbers, int64(n))
	}
	switch kind {
	case "A":
		l.AllocaSpace = numbers[0]
	case "P":
		l.ProgramSpace = numbers[0]
	case "S":
		l.StackAlign = numbers[0] / 8
	case "G", "n", "ni", "Fi", "Fn", "a", "ve":
	case "i", "f", "v", "p", "pu", "pe", "pue", "peu":
		return l.addSpec(kind[0], numbers)
	default:
		return errors.New("unknown specifier")
	}
	return nil
}

func (l *DataLayout) addSpec(kind byte, numbers []int64) error {
	spec, rest := layoutSpec{kind: kind, key: numbers[0]}, numbers[1:]
	if kind == 'p' && len(rest) > 0 {
		if spec.width, spec.index, rest = rest[0], rest[0], rest[1:]; len(rest) == 3 {
			spec.index, rest = rest[2], rest[:2]
		}
	}
	if len(rest) == 0 || len(rest) > 2 || kind == 'p' && spec.index == 0 || kind != 'p' && spec.key == 0 {
		return errors.New("expected a size and one or two alignments")
	}
	if slices.ContainsFunc(rest, func(n int64) bool { return n < 8 || n&(n-1) != 0 }) {
		return errors.New("an alignment must be a power of two times the byte width")
	}
	spec.abi, spec.preferred = rest[0]/8, rest[len(rest)-1]/8
	l.specs = slices.Insert(l.specs, 0, spec)
	return nil
}

// find returns the entry for a key. An integer without one takes the next wider's, or else the widest's.
func (l *DataLayout) find(kind byte, key int64) (best layoutSpec, found bool) {
	for _, specs := range [...][]layoutSpec{l.specs, defaultSpecs[:]} {
		for _, spec := range specs {
			switch {
			case spec.kind != kind:
			case spec.key == key:
				return spec, true
			case kind == 'i' && (!found || best.key < key && spec.key > best.key || spec.key > key && spec.key < best.key):
				best, found = spec, true
			}
		}
	}
	if kind == 'p' {
		return l.find('p', 0)
	}
	return best, found
}

// IndexWidth returns the bits in an offset from a pointer.
func (l *DataLayout) IndexWidth(t *PointerType) int {
	spec, _ := l.find('p', t.space)
	return int(spec.index)
}

// BitSize returns the bits in a number, a pointer or a vector.
func (l *DataLayout) BitSize(t ir.Type) int64 {
	if pointer, ok := ir.ElemOf(t).(*PointerType); ok {
		spec, _ := l.find('p', pointer.space)
		return spec.width * ir.NumElements(ir.ShapeOf(t))
	}
	return BitSize(t)
}

// Size returns the distance between neighbours in an array of t.
func (l *DataLayout) Size(t ir.Type) int64 {
	switch t := t.(type) {
	case *ArrayType:
		return t.length * l.Size(t.elem)
	case *StructType:
		return roundUp(l.Offset(t, len(t.Fields())), l.Align(t))
	}
	return roundUp((l.BitSize(t)+7)/8, l.Align(t))
}

// Offset returns where a field starts; or, given the number of fields, where the last ends.
func (l *DataLayout) Offset(t *StructType, field int) (offset int64) {
	for i, member := range t.Fields() {
		if !t.packed {
			offset = roundUp(offset, l.Align(member))
		}
		if i == field {
			break
		}
		offset += l.Size(member)
	}
	return offset
}

// Align returns the alignment that the ABI requires.
func (l *DataLayout) Align(t ir.Type) int64 { return l.align(t, false) }

// PreferredAlign returns the alignment that the target handles fastest.
func (l *DataLayout) PreferredAlign(t ir.Type) int64 { return l.align(t, true) }

func (l *DataLayout) align(t ir.Type, preferred bool) int64 {
	kind, key := byte('f'), l.BitSize(t)
	switch t := t.(type) {
	case *ArrayType:
		return l.align(t.elem, preferred)
	case *StructType:
		align := int64(1)
		for i := 0; i < len(t.Fields()) && !t.packed; i++ {
			align = max(align, l.Align(t.Fields()[i]))
		}
		return align
	case *PointerType:
		kind, key = 'p', t.space
	case *ir.VectorType:
		kind = 'v'
	case *ir.IntegerType:
		kind = 'i'
	}
	if spec, found := l.find(kind, key); found && preferred {
		return spec.preferred
	} else if found {
		return spec.abi
	}
	return 1 << bits.Len64(uint64(max(key-1, 0)/8))
}

func roundUp(n, align int64) int64 { return (n + align - 1) / align * align }
