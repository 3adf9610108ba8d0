package llvmir

import (
	"bytes"
	"encoding/binary"
	"slices"
	"strconv"

	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/ir"
)

// A Writer writes the instructions of one function at a time. Its methods do not return errors: they unwind to Translate.
type Writer struct {
	*module
	*unit
	buf []byte
	// current is the op being translated, and scope the DISubprogram of its function, if any.
	current *ir.Op
	scope   ir.Attr
	// inInitializer is set where only constants are allowed.
	inInitializer bool

	values       ir.Table[ir.Value, Value]
	blocks       ir.Table[ir.Block, blockText]
	locals       uint32
	types        ir.Table[ir.Key, string]
	structs      []*llvm.StructType
	declarations map[string]*declaration
	scratch      []byte
	arguments    []Value
}

// A Value is an operand in LLVM IR: a constant, or a local of the current function.
type Value struct {
	Type     ir.Type
	constant *constant
	id       uint32
	isSlot   bool // The result of an alloca.
}

// Bare is a Value that is written without its type.
type Bare Value

// A hole is a zero byte, which no escaped text contains, and four bytes: a local's id, or a link's index and linkBit.
const (
	holeSize = 5
	linkBit  = 1 << 31
)

// A link is text that depends on the whole module, such as the number of a metadata node.
type link struct {
	op      *ir.Op
	attr    ir.Attr
	resolve func(l *linker, a ir.Attr) string
}

type failure struct{ error }

// Failf abandons the translation with an error at the current op. It formats like ir.Sprintf.
func (w *Writer) Failf(format string, args ...any) {
	panic(failure{ir.Errorf(w.current.Loc(), format, args...)})
}

func catch(err *error) {
	switch thrown := recover().(type) {
	case nil:
	case failure:
		*err = thrown.error
	default:
		panic(thrown)
	}
}

func (w *Writer) writeUnit(u *unit) {
	defer catch(&u.err)
	w.unit, w.current, w.scope, w.buf, w.locals, w.inInitializer = u, u.op, nil, w.buf[:0], 0, true
	w.values.Clear()
	switch u.op.Kind() {
	case &llvm.FuncKind:
		w.function(llvm.FuncOp{Op: u.op})
		return
	case &llvm.GlobalKind:
		w.global(llvm.GlobalOp{Op: u.op})
	case &llvm.AliasKind:
		w.alias(llvm.AliasOp{Op: u.op})
	case &llvm.IFuncKind:
		w.ifunc(llvm.IFuncOp{Op: u.op})
	case &llvm.ComdatKind:
		w.comdats(llvm.ComdatOp{Op: u.op})
	case &llvm.GlobalCtorsKind, &llvm.GlobalDtorsKind, &llvm.LinkerOptionsKind, &llvm.ModuleFlagsKind:
	default:
		if !isModule(u.op) {
			w.translate(u.op)
		}
	}
	u.text, w.buf = settled(w.buf)
}

// settled returns a buffer's text to keep, and a buffer to go on with. Only a short text is worth copying.
func settled(buf []byte) (text, spare []byte) {
	if len(buf) >= longText {
		return buf, nil
	}
	return slices.Clone(buf), buf[:0]
}

const longText = 1 << 20

// makeRoom doubles a long buffer before append would add a mere quarter.
func (w *Writer) makeRoom() {
	if cap(w.buf)-len(w.buf) < 1024 && len(w.buf) > 1<<16 {
		w.buf = slices.Grow(w.buf, len(w.buf))
	}
}

// filled returns the unit's text without holes.
func (u *unit) filled() []byte {
	// Where every number fits in its hole, the text only shrinks, and can stay where it is.
	out, text := u.text[:0], u.text
	if len(u.links) > 0 || len(u.numbers) > 99999 {
		out = make([]byte, 0, len(text)+len(text)/4)
	}
	for {
		i := bytes.IndexByte(text, 0)
		if i < 0 {
			return append(out, text...)
		}
		out = append(out, text[:i]...)
		if id := binary.LittleEndian.Uint32(text[i+1:]); id&linkBit != 0 {
			out = append(out, u.resolved[id&^linkBit]...)
		} else {
			out = strconv.AppendUint(out, uint64(u.numbers[id]), 10)
		}
		text = text[i+holeSize:]
	}
}

func (w *Writer) write(text string) { w.buf = append(w.buf, text...) }

func (w *Writer) writeIf(present bool, text string) {
	if present {
		w.write(text)
	}
}

func (w *Writer) int(n int64) { w.buf = strconv.AppendInt(w.buf, n, 10) }

func (w *Writer) hole(id uint32) { w.buf = binary.LittleEndian.AppendUint32(append(w.buf, 0), id) }

func (w *Writer) link(a ir.Attr, resolve func(*linker, ir.Attr) string) {
	w.hole(uint32(len(w.links)) | linkBit)
	w.links = append(w.links, link{w.current, a, resolve})
}

// captured returns what write writes, and leaves the buffer as it was.
func (w *Writer) captured(write func()) string {
	start := len(w.buf)
	write()
	text := string(w.buf[start:])
	w.buf = w.buf[:start]
	return text
}

func (w *Writer) newLocal(t ir.Type) Value {
	w.locals++
	return Value{Type: t, id: w.locals - 1}
}

// Value returns what stands for an operand. Only unreachable code can use one before it is defined, and gets poison.
func (w *Writer) Value(v *ir.Value) Value {
	if found := w.values.Find(v); found != nil {
		return *found
	}
	return Poison(v.Type())
}

// Values is Value for each, in a new slice.
func (w *Writer) Values(values []*ir.Value) []Value { return w.appendValues(nil, values) }

func (w *Writer) appendValues(to []Value, values []*ir.Value) []Value {
	for _, v := range values {
		to = append(to, w.Value(v))
	}
	return to
}

// Define says what stands for a result.
func (w *Writer) Define(result *ir.Value, v Value) { w.values.Set(result, v) }

func (w *Writer) bare(v Value) {
	if v.constant != nil {
		w.writeConstant(v)
	} else {
		w.buf = append(w.buf, '%')
		w.hole(v.id)
	}
}

func (w *Writer) typed(v Value) {
	w.typ(v.Type)
	w.buf = append(w.buf, ' ')
	w.bare(v)
}

// put writes each part by its Go type: a string as it is, a number, a type, a Value with its type, a list of those
// between commas, a Bare value, or a block as a label.
func (w *Writer) put(parts ...any) {
	for _, part := range parts {
		switch part := part.(type) {
		case string:
			w.write(part)
		case int64:
			w.int(part)
		case Value:
			w.typed(part)
		case Bare:
			w.bare(Value(part))
		case []Value:
			for i, v := range part {
				w.writeIf(i > 0, ", ")
				w.typed(v)
			}
		case *ir.Block:
			w.write("label %")
			w.hole(w.blocks.Find(part).label)
		default:
			w.typ(part.(ir.Type))
		}
	}
}

// begin starts an instruction, and returns its result unless t is nil or void.
func (w *Writer) begin(t ir.Type) (result Value) {
	if w.inInitializer {
		w.Failf("'%s' does not give a constant here, and only a function can hold instructions", w.current.Name())
	}
	if w.write("  "); t != nil && t != ir.Type(llvm.Void) {
		result = w.newLocal(t)
		w.bare(result)
		w.write(" = ")
	}
	return result
}

// end finishes an instruction with the metadata of the current op.
func (w *Writer) end() {
	if w.scope != nil || w.current.Loc().Given() != nil {
		if place := w.place(); place != nil {
			w.write(", !dbg ")
			w.location(place)
		}
	}
	if attrs := w.current.Attrs(); attrs != nil {
		w.attach("mmra", attrs.Get("llvm.mmra"), (*linker).relaxations)
	}
	w.buf = append(w.buf, '\n')
	w.makeRoom()
}

// Emit writes an instruction whose result has type t, which is nil if there is none. Each part is a string, which is
// written as it is, an int64, a type, a Value or a slice of them, a Bare value, or a block.
func (w *Writer) Emit(t ir.Type, parts ...any) Value {
	result := w.begin(t)
	w.put(parts...)
	w.end()
	return result
}

func (w *Writer) attach(kind string, a ir.Attr, resolve func(*linker, ir.Attr) string) {
	if a != nil && a != ir.Attr(ir.Array()) {
		w.put(", !", kind, " ")
		w.link(a, resolve)
	}
}

// Quote returns text as a string literal of LLVM IR.
func Quote(text string) string { return string(appendQuoted(nil, text)) }

func appendQuoted(buf []byte, text string) []byte {
	const digits = "0123456789ABCDEF"
	buf = append(buf, '"')
	for _, c := range []byte(text) {
		if c < ' ' || c > '~' || c == '"' || c == '\\' {
			buf = append(buf, '\\', digits[c>>4], digits[c&15])
		} else {
			buf = append(buf, c)
		}
	}
	return append(buf, '"')
}

// name writes a global's, a type's or a comdat's name after its sigil.
func (w *Writer) name(sigil, name string) {
	if w.write(sigil); ir.IsIdentifier(name) {
		w.write(name)
		return
	}
	if name == "" || bytes.IndexByte([]byte(name), 0) >= 0 {
		w.Failf("a name in LLVM IR cannot be empty or contain a zero byte")
	}
	w.buf = appendQuoted(w.buf, name)
}
