package npy

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"strconv"
	"strings"
)

const (
	magic     = "\x93NUMPY"
	alignment = 64 // Of the data within a file.

	// NumPy leaves room for this many digits in the first dimension, so that a file can grow in place.
	growthDigits = 21
)

type header struct {
	dtype     DType
	shape     []int64
	bigEndian bool
	fortran   bool
}

// encodeHeader returns all that precedes the data. Version 1.0 has room for any supported shape.
func encodeHeader(dtype DType, shape []int64) []byte {
	dict := fmt.Sprintf("{'descr': '%s', 'fortran_order': False, 'shape': %s, }", dtype.descr(), tuple(shape))
	if len(shape) > 0 {
		dict += strings.Repeat(" ", growthDigits-len(strconv.FormatInt(shape[0], 10)))
	}
	const prefix = magic + "\x01\x00"
	unpadded := len(prefix) + 2 + len(dict) + len("\n")
	dict += strings.Repeat(" ", alignment-unpadded%alignment) + "\n"
	return append(binary.LittleEndian.AppendUint16([]byte(prefix), uint16(len(dict))), dict...)
}

// tuple spells a shape as Python does.
func tuple(shape []int64) string {
	dims := make([]string, len(shape))
	for i, dim := range shape {
		dims[i] = strconv.FormatInt(dim, 10)
	}
	if len(dims) == 1 {
		return "(" + dims[0] + ",)"
	}
	return "(" + strings.Join(dims, ", ") + ")"
}

// splitFile separates the header's text from the data.
func splitFile(file []byte) (dict string, data []byte, err error) {
	rest, ok := bytes.CutPrefix(file, []byte(magic))
	switch {
	case bytes.HasPrefix(file, []byte("PK\x03\x04")), bytes.HasPrefix(file, []byte("PK\x05\x06")):
		return "", nil, errors.New("this is an .npz archive; save each array to its own file with numpy.save")
	case !ok:
		return "", nil, errors.New("not a NumPy .npy file")
	}

	const truncated = "the file is truncated inside its header"
	if len(rest) < 6 {
		return "", nil, errors.New(truncated)
	}
	var length uint64
	switch major, minor := rest[0], rest[1]; {
	case major == 1 && minor == 0:
		length, rest = uint64(binary.LittleEndian.Uint16(rest[2:])), rest[4:]
	case (major == 2 || major == 3) && minor == 0:
		length, rest = uint64(binary.LittleEndian.Uint32(rest[2:])), rest[6:]
	default:
		return "", nil, fmt.Errorf("unsupported .npy version %d.%d", major, minor)
	}
	if length > uint64(len(rest)) {
		return "", nil, errors.New(truncated)
	}
	return string(rest[:length]), rest[length:], nil
}

// A dictParser reads the Python literal in a header. After its first error it matches nothing.
type dictParser struct {
	rest string
	err  error
}

func parseHeader(dict string) (header, error) {
	var h header
	var hasDescr, hasOrder, hasShape bool
	p := dictParser{rest: dict}
	p.list("{", "}", func() {
		key := p.quoted()
		p.expect(":")
		switch key {
		case "descr":
			hasDescr = true
			h.dtype, h.bigEndian = p.descr()
		case "fortran_order":
			hasOrder = true
			if h.fortran = p.accept("True"); !h.fortran {
				p.expect("False")
			}
		case "shape":
			hasShape = true
			h.shape = p.shape()
		default:
			p.fail(fmt.Errorf("malformed header: unknown key %.40q", key))
		}
	})
	if p.skipSpace(); p.rest != "" {
		p.expected("its end")
	}
	if !hasDescr || !hasOrder || !hasShape {
		p.fail(errors.New("malformed header: it needs 'descr', 'fortran_order' and 'shape'"))
	}
	return h, p.err
}

func (p *dictParser) fail(err error) {
	if p.err == nil {
		p.rest, p.err = "", err
	}
}

func (p *dictParser) expected(what string) {
	p.fail(fmt.Errorf("malformed header: expected %s at %.20q", what, p.rest))
}

func (p *dictParser) skipSpace() { p.rest = strings.TrimLeft(p.rest, " \t\r\n") }

func (p *dictParser) accept(token string) (ok bool) {
	p.skipSpace()
	p.rest, ok = strings.CutPrefix(p.rest, token)
	return ok
}

func (p *dictParser) expect(token string) {
	if !p.accept(token) {
		p.expected("'" + token + "'")
	}
}

// list reads items with commas between them, and perhaps one after the last.
func (p *dictParser) list(opening, closing string, item func()) {
	p.expect(opening)
	for p.err == nil && !p.accept(closing) {
		item()
		if !p.accept(",") {
			p.expect(closing)
			return
		}
	}
}

func (p *dictParser) quoted() string {
	for _, quote := range []string{"'", `"`} {
		if p.accept(quote) {
			text, rest, closed := strings.Cut(p.rest, quote)
			if !closed {
				break
			}
			p.rest = rest
			return text
		}
	}
	p.expected("a string")
	return ""
}

func (p *dictParser) descr() (dtype DType, bigEndian bool) {
	if p.accept("[") || p.accept("(") {
		p.fail(errors.New("structured arrays are not supported; save each field to its own file"))
	}
	dtype, bigEndian, err := parseDescr(p.quoted())
	if err != nil {
		p.fail(err)
	}
	return dtype, bigEndian
}

func (p *dictParser) shape() []int64 {
	var shape []int64
	p.list("(", ")", func() {
		p.skipSpace()
		rest := strings.TrimLeft(p.rest, "0123456789")
		dim, err := strconv.ParseInt(p.rest[:len(p.rest)-len(rest)], 10, 64)
		switch {
		case err != nil:
			p.expected("a dimension from 0 to 2^63-1")
		case len(shape) == maxRank:
			p.fail(rankError())
		default:
			shape = append(shape, dim)
			p.rest = strings.TrimPrefix(rest, "L") // Python 2 marked long integers.
		}
	})
	return shape
}
