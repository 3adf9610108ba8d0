package ir

import (
	"slices"

	"github.com/strata-compiler/strata/ir/intern"
)

// A Location is the attribute that says where an op came from.
type Location interface {
	Aliased
	// printBody writes what goes inside loc(...).
	printBody(p *Printer)
}

type (
	// UnknownLocation says nothing. Its one instance is NoLocation.
	UnknownLocation struct{ _ byte }
	// FileLocation is a point or a range in a file. Lines and columns count from 1.
	FileLocation struct {
		File                       string
		Line, Col, EndLine, EndCol uint32
	}
	// NameLocation gives a name to another location.
	NameLocation struct {
		Name  string
		Child Location
	}
	// CallSiteLocation is a place in a function, and the call that reached it.
	CallSiteLocation struct{ Callee, Caller Location }
	// FusedLocation is several places at once. Metadata may be nil.
	FusedLocation struct {
		parts    intern.List[Location]
		Metadata Attr
	}
)

// NoLocation is loc(unknown).
var NoLocation = &UnknownLocation{}

// FileLineCol returns the location of a point.
func FileLineCol(file string, line, col uint32) *FileLocation {
	return intern.Value(FileLocation{file, line, col, line, col})
}

// CallSite returns callsite(callee at caller).
func CallSite(callee, caller Location) *CallSiteLocation {
	return intern.Value(CallSiteLocation{callee, caller})
}

// Fused combines locations, dropping unknown and repeated ones and flattening those fused with the same metadata.
func Fused(metadata Attr, locations ...Location) Location {
	parts := make([]Location, 0, 4)
	seen := map[Location]bool{NoLocation: true}
	for _, location := range locations {
		members := []Location{location}
		if fused, ok := location.(*FusedLocation); ok && fused.Metadata == metadata {
			members = fused.Parts()
		}
		for _, member := range members {
			if !seen[member] {
				seen[member] = true
				parts = append(parts, member)
			}
		}
	}
	if len(parts) == 0 {
		parts = []Location{NoLocation}
	}
	if len(parts) == 1 && metadata == nil {
		return parts[0]
	}
	list := intern.ListOf(parts)
	return intern.Holding(list, FusedLocation{list, metadata})
}

// Parts returns the fused locations.
func (l *FusedLocation) Parts() []Location { return l.parts.Items() }

// FileOf returns the first file position within a location, callees before callers, or nil.
func FileOf(location Location) *FileLocation {
	switch l := location.(type) {
	case *FileLocation:
		return l
	case *NameLocation:
		return FileOf(l.Child)
	case *CallSiteLocation:
		if file := FileOf(l.Callee); file != nil {
			return file
		}
		return FileOf(l.Caller)
	case *FusedLocation:
		if i := slices.IndexFunc(l.Parts(), func(part Location) bool { return FileOf(part) != nil }); i >= 0 {
			return FileOf(l.Parts()[i])
		}
	}
	return nil
}

// A Loc is how ops hold their location: an offset into the text they were read from, which becomes a line and a column
// only if someone asks. It also carries the Location that the text gave, if any. The zero Loc is unknown.
type Loc struct {
	origin *Origin
	offset uint32
}

// An Origin is what many Locs share. Either field may be nil. The parser fills in Given late for an alias
// that is defined after its use.
type Origin struct {
	Source *Source
	Given  Location
}

// At returns the Loc of an offset in the origin's source.
func (o *Origin) At(offset int) Loc { return Loc{o, uint32(offset)} }

// LocOf returns the Loc that stands for a Location.
func LocOf(location Location) Loc { return Loc{}.With(location) }

// With returns a Loc that stands for location, but remembers where l was read.
func (l Loc) With(location Location) Loc {
	source, _ := l.Source()
	return Loc{&Origin{source, location}, l.offset}
}

// Source returns the text that the op was read from, or nil, and the offset in it.
func (l Loc) Source() (source *Source, offset int) {
	if l.origin == nil {
		return nil, 0
	}
	return l.origin.Source, int(l.offset)
}

// Given returns the Location that was written in the text or set by a pass, or nil if l is only an offset.
func (l Loc) Given() Location {
	if l.origin == nil {
		return nil
	}
	return l.origin.Given
}

// Attr returns the Location that l stands for.
func (l Loc) Attr() Location {
	if given := l.Given(); given != nil {
		return given
	}
	if source, offset := l.Source(); source != nil {
		line, col := source.Position(offset)
		return FileLineCol(source.Name, uint32(line), uint32(col))
	}
	return NoLocation
}
