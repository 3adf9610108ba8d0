package npy

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// A Kind is a family of element types, as NumPy's letter for it.
type Kind byte

// The supported kinds.
const (
	Bool  Kind = 'b'
	Int   Kind = 'i'
	Uint  Kind = 'u'
	Float Kind = 'f'
	Void  Kind = 'V' // Raw bits. Files of bfloat16 and 8-bit floats have this kind, and do not say which type they hold.
)

// A DType is an element type.
type DType struct {
	Kind Kind
	Size int // Bytes in one element.
}

// String returns NumPy's name for the type, such as "float32".
func (t DType) String() string {
	bits := strconv.Itoa(8 * t.Size)
	switch t.Kind {
	case Bool:
		return "bool"
	case Int:
		return "int" + bits
	case Uint:
		return "uint" + bits
	case Float:
		return "float" + bits
	case Void:
		return "void" + bits
	}
	return t.descr()
}

func (t DType) supported() bool {
	switch t.Kind {
	case Bool:
		return t.Size == 1
	case Int, Uint:
		return t.Size == 1 || t.Size == 2 || t.Size == 4 || t.Size == 8
	case Float:
		return t.Size == 2 || t.Size == 4 || t.Size == 8
	case Void:
		return t.Size > 0
	}
	return false
}

// descr returns the type as a header spells it.
func (t DType) descr() string {
	order := '<'
	if t.Size == 1 || t.Kind == Void {
		order = '|'
	}
	return fmt.Sprintf("%c%c%d", order, t.Kind, t.Size)
}

func parseDescr(descr string) (t DType, bigEndian bool, err error) {
	name := descr
	if name != "" && strings.IndexByte("<>|=", name[0]) >= 0 {
		bigEndian, name = name[0] == '>', name[1:]
	}
	if strings.HasPrefix(name, "O") {
		return t, false, errors.New("arrays of Python objects are not supported; save an array of numbers")
	}
	if name == "f1" { // NumPy has no such type; it comes from an extension's 8-bit float.
		name = "V1"
	}
	if name != "" {
		size, err := strconv.ParseUint(name[1:], 10, 24)
		if t = (DType{Kind(name[0]), int(size)}); err == nil && t.supported() {
			return t, bigEndian, nil
		}
	}
	return t, false, fmt.Errorf("unsupported dtype %.40q; use bool, an integer type, float16, float32, float64 or raw bytes", descr)
}
