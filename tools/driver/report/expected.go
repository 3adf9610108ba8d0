package report

import (
	"errors"
	"regexp"
	"strconv"
	"strings"

	"github.com/strata-compiler/strata/ir"
)

// Expectations are the diagnostics that a text's comments ask for, as in: expected-error @+1 {{part of the message}}.
type Expectations struct {
	source       *ir.Source
	onlyExpected bool
	all          []*expectation
	byLine       map[int][]*expectation
	failures     []error
}

type expectation struct {
	severity ir.Severity
	text     string
	pattern  *regexp.Regexp // Set by the suffix -re.
	comment  ir.Loc
	matched  bool
}

// unknownLine stands for @unknown.
const unknownLine = -1 << 31

const expectationSyntax = `expected-(error|warning|remark|note)(-re)? *(?:@([+-][0-9]+|above|below|unknown))? *\{\{(.*)\}\}$`

// Expect reads a text's expectations. With onlyExpected, other diagnostics are allowed.
func Expect(source *ir.Source, onlyExpected bool) *Expectations {
	e := &Expectations{source: source, onlyExpected: onlyExpected, byLine: map[int][]*expectation{}}
	syntax := regexp.MustCompile(expectationSyntax)
	origin := &ir.Origin{Source: source}
	var below []*expectation
	number, offset, above := source.LinesBefore, 0, source.LinesBefore
	for line := range strings.Lines(source.Text) {
		start := offset
		number, offset = number+1, offset+len(line)
		var match []string
		if line = strings.TrimRight(line, " \t\r\n"); strings.Contains(line, "expected-") {
			match = syntax.FindStringSubmatch(line)
		}
		if match == nil {
			if above = number; below != nil {
				e.byLine[number], below = append(e.byLine[number], below...), nil
			}
			continue
		}
		want := &expectation{text: match[4], comment: origin.At(start + len(line) - len(match[0]))}
		for want.severity.String() != match[1] {
			want.severity++
		}
		if match[2] != "" {
			var err error
			if want.pattern, err = compileFragments(want.text); err != nil {
				e.fail(want.comment, "invalid regex: %v", err)
				continue
			}
		}
		e.all = append(e.all, want)
		target := number
		switch match[3] {
		case "below":
			below = append(below, want)
			continue
		case "above":
			target = above
		case "unknown":
			target = unknownLine
		default:
			distance, _ := strconv.Atoi(match[3]) // Absent, it is 0; too large, it is still no line.
			target += distance
		}
		e.byLine[target] = append(e.byLine[target], want)
	}
	return e
}

// compileFragments compiles literal text in which each {{...}} is a regular expression.
func compileFragments(text string) (*regexp.Regexp, error) {
	pattern := "(?s)"
	for {
		literal, rest, opened := strings.Cut(text, "{{")
		if pattern += regexp.QuoteMeta(literal); !opened {
			return regexp.Compile(pattern)
		}
		fragment, rest, closed := strings.Cut(rest, "}}")
		if !closed {
			return nil, errors.New("found start of regex with no end '}}'")
		}
		pattern, text = pattern+"(?:"+fragment+")", rest
	}
}

func (want *expectation) fits(message string) bool {
	if want.pattern != nil {
		return want.pattern.MatchString(message)
	}
	return strings.Contains(message, want.text)
}

func (e *Expectations) fail(loc ir.Loc, format string, args ...any) {
	e.failures = append(e.failures, ir.Errorf(loc, format, args...))
}

// candidates returns the expectations for a location. Where that names no line of the text, those at the op count.
func (e *Expectations) candidates(loc ir.Loc) []*expectation {
	given, read := places(loc)
	if given.file == e.source.Name {
		return e.byLine[given.line]
	}
	var found []*expectation
	if given.file == "" {
		found = append(found, e.byLine[unknownLine]...)
	}
	if read.file == e.source.Name {
		found = append(found, e.byLine[read.line]...)
	}
	return found
}

// Observe checks off a diagnostic and its notes.
func (e *Expectations) Observe(d *ir.Diagnostic) {
	var exact, near *expectation
	for _, want := range e.candidates(d.Loc) {
		switch {
		case !want.fits(d.Message):
		case want.severity != d.Severity:
			near = want
		case exact == nil || exact.matched:
			exact = want
		}
	}
	switch {
	case exact != nil:
		exact.matched = true
	case e.onlyExpected:
	case near != nil:
		e.fail(near.comment, "'%s' diagnostic emitted when expecting a '%s'", d.Severity, near.severity)
	default:
		e.fail(d.Loc, "unexpected %s: %s", d.Severity, d.Message)
	}
	for _, note := range d.Notes {
		e.Observe(note)
	}
}

// Err returns an error for each diagnostic that was not expected, and each that did not come.
func (e *Expectations) Err() error {
	failures := e.failures
	for _, want := range e.all {
		if !want.matched {
			failures = append(failures, ir.Errorf(want.comment, `expected %s "%s" was not produced`, want.severity, want.text))
		}
	}
	return errors.Join(failures...)
}
