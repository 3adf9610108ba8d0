package pass

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// An Option describes one option of a pass or pipeline.
type Option struct {
	Name string
	Help string
	// Type is a word for the values it takes, such as "int", "int,..." or "fast|exact".
	Type  string
	Value string
}

// A field is an option's place in a struct.
type field struct {
	tag   reflect.StructTag
	value reflect.Value
}

func (f field) name() string { return f.tag.Get("opt") }

// fields returns the tagged fields of a struct, and of those that it embeds.
func fields(options reflect.Value) (all []field) {
	for _, member := range reflect.VisibleFields(options.Type()) {
		if member.Tag.Get("opt") != "" {
			all = append(all, field{member.Tag, options.FieldByIndex(member.Index)})
		}
	}
	return all
}

func describeOptions(options any) (all []Option) {
	for _, f := range fields(reflect.ValueOf(options)) {
		all = append(all, Option{f.name(), f.tag.Get("help"), f.typeWord(f.value.Type()), valueText(f.value)})
	}
	return all
}

func (f field) typeWord(t reflect.Type) string {
	switch choices := f.tag.Get("choices"); {
	case t.Kind() == reflect.Slice:
		return f.typeWord(t.Elem()) + ",..."
	case choices != "":
		return strings.ReplaceAll(choices, ",", "|")
	}
	return strings.TrimRight(t.Kind().String(), "123468")
}

func valueText(v reflect.Value) string {
	if v.Kind() == reflect.Slice {
		items := make([]string, v.Len())
		for i := range items {
			items[i] = valueText(v.Index(i))
		}
		return "{" + strings.Join(items, ",") + "}"
	}
	text := fmt.Sprint(v.Interface())
	if strings.ContainsAny(text, " ,{}'\"") {
		return "{" + text + "}"
	}
	return text
}

// optionsText returns options in braces as setOptions reads them, or nothing if there are none.
func optionsText(options any) string {
	var pairs []string
	for _, option := range describeOptions(options) {
		pairs = append(pairs, option.Name+"="+option.Value)
	}
	if pairs == nil {
		return ""
	}
	slices.Sort(pairs)
	return "{" + strings.Join(pairs, " ") + "}"
}

// setOptions reads "a=1 b c={2,3}" into the struct to which options points.
func setOptions(options any, text string) error {
	known := fields(reflect.ValueOf(options).Elem())
	pairs, err := splitOutside(text, " \t\r\n")
	if err != nil {
		return err
	}
	given := make([]bool, len(known))
	for _, pair := range pairs {
		if pair == "" {
			continue
		}
		name, value, hasValue := strings.Cut(pair, "=")
		i := slices.IndexFunc(known, func(f field) bool { return f.name() == name })
		if i < 0 {
			return unknownOption(name, known)
		}
		f := known[i]
		switch {
		case !hasValue && f.value.Kind() != reflect.Bool:
			return fmt.Errorf("option '%s' needs a value, as in %[1]s=<%s>", name, f.typeWord(f.value.Type()))
		case f.value.Kind() == reflect.Slice:
			if !given[i] { // A repeated list grows, but never from its default.
				f.value.SetZero()
			}
			err = f.appendItems(unwrap(value))
		default:
			err = f.set(f.value, unwrap(value))
		}
		if err != nil {
			return fmt.Errorf("option '%s': %w", name, err)
		}
		given[i] = true
	}
	return nil
}

func unknownOption(name string, known []field) error {
	names := make([]string, len(known))
	for i, f := range known {
		names[i] = f.name()
	}
	hint := didYouMean(name, names)
	if len(names) == 0 {
		hint = "; it takes none"
	} else if hint == "" {
		hint = "; it takes " + strings.Join(names, ", ")
	}
	return fmt.Errorf("no such option '%s'%s", name, hint)
}

func (f field) appendItems(text string) error {
	if text == "" {
		return nil
	}
	items, err := splitOutside(text, ",")
	for i := 0; i < len(items) && err == nil; i++ {
		item := reflect.New(f.value.Type().Elem()).Elem()
		err = f.set(item, unwrap(items[i]))
		f.value.Set(reflect.Append(f.value, item))
	}
	return err
}

func (f field) set(v reflect.Value, text string) (err error) {
	want := "a number"
	switch {
	case v.Kind() == reflect.String:
		if choices := f.tag.Get("choices"); choices != "" && !slices.Contains(strings.Split(choices, ","), text) {
			return fmt.Errorf("'%s' is not one of %s", text, strings.ReplaceAll(choices, ",", ", "))
		}
		v.SetString(text)
	case v.Kind() == reflect.Bool:
		on := true
		if want = "true or false"; text != "" {
			on, err = strconv.ParseBool(text)
		}
		v.SetBool(on)
	case v.CanInt():
		var n int64
		n, err = strconv.ParseInt(text, 0, v.Type().Bits())
		want = "an integer"
		v.SetInt(n)
	case v.CanUint():
		var n uint64
		n, err = strconv.ParseUint(text, 0, v.Type().Bits())
		want = "an integer of 0 or more"
		v.SetUint(n)
	default:
		var x float64
		x, err = strconv.ParseFloat(text, v.Type().Bits())
		v.SetFloat(x)
	}
	switch {
	case errors.Is(err, strconv.ErrRange):
		return fmt.Errorf("'%s' is out of range", text)
	case err != nil:
		return fmt.Errorf("'%s' is not %s", text, want)
	}
	return nil
}

// splitOutside cuts text at each separator that is in no braces or quotes.
func splitOutside(text, separators string) (parts []string, err error) {
	start := 0
	for i := 0; i < len(text); i++ {
		if strings.IndexByte(separators, text[i]) >= 0 {
			parts, start = append(parts, text[start:i]), i+1
		} else if end := closing(text, i); end >= 0 {
			i = end
		} else {
			return nil, fmt.Errorf("unclosed %c in options", text[i])
		}
	}
	return append(parts, text[start:]), nil
}

// closing returns the position of the brace or quote that closes text[open], or -1; or open, if that opens nothing.
func closing(text string, open int) int {
	depth, quote := 0, byte(0)
	for i := open; i < len(text); i++ {
		switch c := text[i]; {
		case quote != 0:
			if c == quote {
				quote = 0
			}
		case c == '"' || c == '\'':
			quote = c
		case c == '{':
			depth++
		case c == '}' && depth > 0:
			depth--
		}
		if depth == 0 && quote == 0 {
			return i
		}
	}
	return -1
}

// unwrap drops spaces and one pair of braces or quotes around the whole of text.
func unwrap(text string) string {
	if text = strings.TrimSpace(text); len(text) > 1 && closing(text, 0) == len(text)-1 {
		return strings.TrimSpace(text[1 : len(text)-1])
	}
	return text
}
