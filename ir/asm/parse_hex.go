package asm

import (
	"encoding/binary"
	"encoding/hex"
	"strings"
	"sync/atomic"
	"unsafe"

	"github.com/strata-compiler/strata/ir/parallel"
)

// hexString reads a string literal of hexadecimal digits, which in a model with weights is nearly all of the text.
func (p *Parser) hexString() []byte {
	start := p.pos
	digits, prefixed := strings.CutPrefix(p.StringLit(), "0x")
	const share = 256 << 10
	data, text := make([]byte, len(digits)/2), unsafe.Slice(unsafe.StringData(digits), len(digits))
	var malformed atomic.Bool
	parallel.For((len(text)+share-1)/share, func(_, i int) {
		if !decodeHex(data[i*share/2:], text[i*share:min((i+1)*share, len(text))]) {
			malformed.Store(true)
		}
	})
	if !prefixed || malformed.Load() {
		p.Failf(start, "expected string containing hex digits starting with `0x`")
	}
	return data
}

// decodeHex takes eight digits at a time. It leaves to hex.Decode the last few, and any that are not a digit or a
// capital, since MLIR writes only those.
func decodeHex(data, digits []byte) (ok bool) {
	const ones = 0x0101010101010101
	for ; len(digits) >= 8 && len(data) >= 4; data, digits = data[4:], digits[8:] {
		word := binary.LittleEndian.Uint64(digits)
		halves := (word&(15*ones) + word>>6&ones*9) & (15 * ones)
		if word != halves+'0'*ones+(halves+6*ones)>>4&ones*7 {
			break
		}
		pairs := (halves<<4 | halves>>8) & 0x00FF00FF00FF00FF
		pairs = (pairs | pairs>>8) & 0x0000FFFF0000FFFF
		binary.LittleEndian.PutUint32(data, uint32(pairs|pairs>>16))
	}
	_, err := hex.Decode(data, digits)
	return err == nil
}
