package ir

import (
	"slices"
	"strings"

	"github.com/strata-compiler/strata/ir/intern"
)

// A NamedAttr is an entry of a dictionary.
type NamedAttr struct {
	Name  string
	Value Attr
}

// Named returns a NamedAttr.
func Named(name string, value Attr) NamedAttr { return NamedAttr{name, value} }

// DictAttr is a dictionary, sorted by name. Its methods treat nil as empty.
type DictAttr struct{ entries intern.List[NamedAttr] }

func compareNames(a, b NamedAttr) int { return strings.Compare(a.Name, b.Name) }

// Dict returns the dictionary of entries, whose names must differ.
func Dict(entries ...NamedAttr) *DictAttr {
	if !slices.IsSortedFunc(entries, compareNames) {
		entries = slices.Clone(entries)
		slices.SortFunc(entries, compareNames)
	}
	list := intern.ListOf(entries)
	return intern.Holding(list, DictAttr{list})
}

// Entries returns the entries in order of name.
func (d *DictAttr) Entries() []NamedAttr {
	if d == nil {
		return nil
	}
	return d.entries.Items()
}

func (d *DictAttr) search(name string) (int, bool) {
	return slices.BinarySearchFunc(d.Entries(), NamedAttr{Name: name}, compareNames)
}

// Get returns the named attribute, or nil.
func (d *DictAttr) Get(name string) Attr {
	if d != nil {
		if i, found := d.search(name); found {
			return d.Entries()[i].Value
		}
	}
	return nil
}

// With returns the dictionary with one entry set, or removed if value is nil.
func (d *DictAttr) With(name string, value Attr) *DictAttr {
	entries := d.Entries()
	i, found := d.search(name)
	changed := append(make([]NamedAttr, 0, len(entries)+1), entries[:i]...)
	if value != nil {
		changed = append(changed, NamedAttr{name, value})
	}
	if found {
		i++
	}
	return Dict(append(changed, entries[i:]...)...)
}

// Without returns the dictionary less the entries that match.
func (d *DictAttr) Without(matches func(NamedAttr) bool) *DictAttr {
	if d != nil && !slices.ContainsFunc(d.Entries(), matches) {
		return d
	}
	return Dict(slices.DeleteFunc(slices.Clone(d.Entries()), matches)...)
}
