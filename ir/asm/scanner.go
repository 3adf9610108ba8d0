package asm

import (
	"strings"
	"unsafe"

	"github.com/strata-compiler/strata/ir"
)

// A scanner has no token stream: the parser asks for what it expects, and gets slices of the text.
type scanner struct {
	text    string
	pos     int  // The start of the next token.
	lastEnd int  // The end of the last token.
	next    byte // The one at pos, or 0 at the end.
}

const (
	classLetter   uint8 = 1 << iota // May start an identifier.
	classDigit                      //
	classIdent                      // May continue an identifier.
	classSuffix                     // May be in the name after %, ^, # or !.
	classHexDigit                   //
	classBlank                      //
	letter        = classLetter | classIdent | classSuffix
	hexLetter     = letter | classHexDigit
	digit         = classDigit | classIdent | classSuffix | classHexDigit
)

var classes = [256]uint8{
	0: classBlank, '\t': classBlank, '\n': classBlank, '\r': classBlank, ' ': classBlank,
	'$': classIdent | classSuffix, '.': classIdent | classSuffix, '-': classSuffix, '_': letter,
	'0': digit, digit, digit, digit, digit, digit, digit, digit, digit, digit,
	'A': hexLetter, hexLetter, hexLetter, hexLetter, hexLetter, hexLetter, letter, letter, letter, letter, letter, letter, letter,
	letter, letter, letter, letter, letter, letter, letter, letter, letter, letter, letter, letter, letter,
	'a': hexLetter, hexLetter, hexLetter, hexLetter, hexLetter, hexLetter, letter, letter, letter, letter, letter, letter, letter,
	letter, letter, letter, letter, letter, letter, letter, letter, letter, letter, letter, letter, letter,
}

// advanceTo ends the current token, and skips the blanks and comments after it.
func (s *scanner) advanceTo(end int) {
	s.lastEnd = end
	text := s.text
	for end < len(text) {
		if c := text[end]; classes[c]&classBlank != 0 {
			end++
		} else if c != '/' || s.byteAt(end+1) != '/' {
			break
		} else if length := strings.IndexAny(text[end:], "\r\n"); length >= 0 {
			end += length
		} else {
			end = len(text)
		}
	}
	s.pos, s.next = end, s.byteAt(end)
}

func (s *scanner) byteAt(offset int) byte {
	if offset < len(s.text) {
		return s.text[offset]
	}
	return 0
}

func (s *scanner) isAt(offset int, class uint8) bool { return classes[s.byteAt(offset)]&class != 0 }

// endOf returns the end of the run of a class of characters that starts at offset.
func (s *scanner) endOf(offset int, class uint8) int {
	text := s.text
	for offset < len(text) && classes[text[offset]]&class != 0 {
		offset++
	}
	return offset
}

func (s *scanner) take(end int) string {
	token := s.text[s.pos:end]
	s.advanceTo(end)
	return token
}

func (s *scanner) atEnd() bool { return s.pos == len(s.text) }

// Pos returns the offset of the next token.
func (s *scanner) Pos() int { return s.pos }

// Peek returns the first byte of the next token, or 0 at the end.
func (s *scanner) Peek() byte { return s.next }

// At reports whether the next token is the given keyword or punctuation.
func (s *scanner) At(token string) bool { return s.next == token[0] && s.atRest(token) }

// atRest compares all but the first byte. At and Accept test that one themselves, and so stay small enough to inline.
func (s *scanner) atRest(token string) bool {
	end := s.pos + len(token)
	if len(token) > 1 && (end > len(s.text) || s.text[s.pos:end] != token) {
		return false
	}
	if token == "-" {
		return s.byteAt(end) != '>'
	}
	return classes[token[0]]&classLetter == 0 || !s.isAt(end, classIdent)
}

// Accept reads the given keyword or punctuation, if it is next.
func (s *scanner) Accept(token string) bool { return s.next == token[0] && s.acceptRest(token) }

func (s *scanner) acceptRest(token string) bool {
	if (len(token) > 1 || s.next == '-' || classes[s.next]&classLetter != 0) && !s.atRest(token) {
		return false
	}
	s.advanceTo(s.pos + len(token))
	return true
}

// Expect reads each of the given keywords or punctuation.
func (p *Parser) Expect(tokens ...string) {
	for _, token := range tokens {
		if p.Accept(token) {
			continue
		}
		if classes[token[0]]&classLetter != 0 {
			p.OpFailf(p.pos, "expected '%s'", token)
		}
		p.Expected("'" + token + "'")
	}
}

// PeekKeyword returns the next token if it is an identifier, or "".
func (s *scanner) PeekKeyword() string {
	if !s.isAt(s.pos, classLetter) {
		return ""
	}
	return s.text[s.pos:s.endOf(s.pos+1, classIdent)]
}

// Keyword reads an identifier.
func (p *Parser) Keyword() string {
	keyword := p.PeekKeyword()
	if keyword == "" {
		// At the end of the text there is no next line to point at.
		p.OpFailf(max(0, min(p.pos, len(p.text)-1)), "expected valid keyword")
	}
	return p.take(p.pos + len(keyword))
}

// KeywordOrString reads an identifier or a string literal.
func (p *Parser) KeywordOrString() string {
	if p.Peek() == '"' {
		return p.StringLit()
	}
	return p.Keyword()
}

// sigilEnd returns the end of the name that starts with %, ^, # or !.
func (p *Parser) sigilEnd() int {
	class := classSuffix
	if p.isAt(p.pos+1, classDigit) {
		class = classDigit
	}
	end := p.endOf(p.pos+1, class)
	if end == p.pos+1 {
		p.Failf(p.pos, "expected a name after '%c'", p.Peek())
	}
	return end
}

// SymbolName reads @name or @"name".
func (p *Parser) SymbolName() string {
	if p.Peek() != '@' {
		p.OpFailf(p.pos, "expected valid '@'-identifier for symbol name")
	}
	if p.pos, p.next = p.pos+1, p.byteAt(p.pos+1); p.Peek() != '"' && !p.isAt(p.pos, classLetter) {
		p.Failf(p.pos, "@ identifier expected to start with letter or '_'")
	}
	return p.KeywordOrString()
}

// StringLit reads a string literal, and returns the bytes that it stands for.
func (p *Parser) StringLit() string {
	if p.Peek() != '"' {
		p.OpFailf(p.pos, "expected string")
	}
	start := p.pos + 1
	end := p.stringEnd(p.pos)
	p.advanceTo(end)
	body := p.text[start : end-1]
	if strings.IndexByte(body, '\\') < 0 {
		return body
	}
	value := make([]byte, len(body))
	length := 0
	for i := 0; i < len(body); i, length = i+1, length+1 {
		c := body[i]
		if c == '\\' {
			if i++; i+1 < len(body) && classes[body[i]]&classes[body[i+1]]&classHexDigit != 0 {
				c, i = hexValue(body[i])<<4|hexValue(body[i+1]), i+1
			} else if escape := strings.IndexByte(`"\nt`, body[i]); escape >= 0 {
				c = "\"\\\n\t"[escape]
			} else {
				p.Failf(start+i-1, "unknown escape in string literal")
			}
		}
		value[length] = c
	}
	return unsafe.String(&value[0], length) // Nothing else holds it.
}

func hexValue(digit byte) byte { return digit&15 + digit>>6*9 }

// stringEnd returns the offset after the string literal that starts at offset.
func (p *Parser) stringEnd(start int) int {
	for end := start + 1; ; {
		length := strings.IndexByte(p.text[end:], '"')
		if length < 0 || strings.IndexByte(p.text[end:end+length], '\n') >= 0 {
			p.Failf(start, `expected '"' in string literal`)
		}
		end += length + 1
		beforeQuote := p.text[start : end-1]
		if backslashes := len(beforeQuote) - len(strings.TrimRight(beforeQuote, `\`)); backslashes%2 == 0 {
			return end
		}
	}
}

// CommaList reads one or more items between commas.
func (p *Parser) CommaList(item func()) {
	for item(); p.Accept(","); {
		item()
	}
}

// List reads any number of items between commas, inside a pair of brackets such as "()".
func (p *Parser) List(brackets string, item func()) {
	if p.Expect(brackets[:1]); !p.Accept(brackets[1:]) {
		p.CommaList(item)
		p.Expect(brackets[1:])
	}
}

// OptionalList is List, if the opening bracket is next.
func (p *Parser) OptionalList(brackets string, item func()) bool {
	present := p.Peek() == brackets[0]
	if present {
		p.List(brackets, item)
	}
	return present
}

// ListOf reads a List and returns its items.
func ListOf[T any](p *Parser, brackets string, item func() T) (items []T) {
	p.List(brackets, func() { items = ir.Push(items, item()) })
	return items
}

// balancedEnd returns the offset after the bracket that closes the one at start.
func (p *Parser) balancedEnd(start int) int {
	closers := make([]byte, 0, 16)
	for i := start; i < len(p.text); i++ {
		switch c := p.text[i]; c {
		case '<', '(', '[', '{':
			closers = append(closers, ">)]}"[strings.IndexByte("<([{", c)])
		case '-':
			if p.byteAt(i+1) == '>' {
				i++
			}
		case '"':
			i = p.stringEnd(i) - 1
		case '>', ')', ']', '}':
			if c != closers[len(closers)-1] {
				p.Failf(start, "unbalanced '%c' character in pretty dialect name", c)
			}
			if closers = closers[:len(closers)-1]; len(closers) == 0 {
				return i + 1
			}
		}
	}
	p.Failf(start, "unbalanced '%c' character in pretty dialect name", p.text[start])
	return 0
}
