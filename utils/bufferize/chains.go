package bufferize

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
)

// The facts in this file follow chains of aliases as if every operand were used in place. No decision changes them, so
// each is worked out once.

func (a *Analysis) access(u *use) Access {
	if !u.asked {
		u.access, u.asked = u.node.model.Access(a, u.Operand), true
		if u.node.known && !u.value.Type().(ir.Shaped).HasRank() { // It could not be copied.
			u.access |= Pinned
		}
	}
	return u.access
}

// IsRead reports whether an op reads a tensor's contents, directly or through aliases.
func (a *Analysis) IsRead(v *ir.Value) bool { return a.isRead(a.values.Get(v)) }

func (a *Analysis) isRead(v *value) bool {
	if v.read != unasked {
		return v.read == yes
	}
	// A search that ends at a pending value proves nothing until the outermost one is over.
	outermost := len(a.searched) == 0
	v.read, a.searched = pending, append(a.searched, v)
	for u := v.uses; u != nil && v.read != yes; u = u.next {
		if a.needsContents(u) {
			v.read = yes
		}
	}
	if outermost {
		verdict := no
		if v.read == yes {
			verdict = unasked
		}
		for _, other := range a.searched {
			if other.read == pending {
				other.read = verdict
			}
		}
		a.searched = a.searched[:0]
	}
	return v.read == yes
}

// needsContents reports whether an operand is read, or is passed on untouched to something that is.
func (a *Analysis) needsContents(u *use) bool {
	if access := a.access(u); access&(Read|Write) != 0 {
		return access&Read != 0
	}
	return slices.ContainsFunc(u.aliases, func(l *link) bool { return a.isRead(l.to) })
}

// defines reports whether v has new contents, rather than undefined ones or those of an earlier value.
func (a *Analysis) defines(v *value) bool {
	if v.defines == unasked {
		v.defines = no // For cycles, which only unreachable code has.
		v.defines = answerOf(a.findDefines(v))
	}
	return v.defines == yes
}

func (a *Analysis) findDefines(v *value) bool {
	if v.IsBlockArg() || !v.owner.known {
		return true
	}
	if v.sources == nil {
		return v.owner.model.Contents(v.Value) != Undefined
	}
	for l := v.sources; l != nil; l = l.next {
		if a.access(l.from)&Write != 0 {
			return true
		}
		if l.from.node == v.owner {
			continue
		}
		for _, origin := range a.origins(l.from.value) {
			if v.owner.contains(origin.owner.span) && a.defines(origin) {
				return true
			}
		}
	}
	return false
}

// origins returns the nearest values behind v that define its contents, or leave them undefined.
func (a *Analysis) origins(v *value) []*value {
	if v.traced {
		return v.origins
	}
	v.traced = true
	if v.sources == nil || a.defines(v) {
		v.origins = append(a.listArena.take(1)[:0], v)
		return v.origins
	}
	all := slices.Clip(a.origins(v.sources.from.value))
	for l := v.sources.next; l != nil; l = l.next {
		more := a.origins(l.from.value)
		a.visit++
		for _, origin := range all {
			origin.visit = a.visit
		}
		for _, origin := range more {
			if origin.visit != a.visit {
				all = append(all, origin)
			}
		}
	}
	v.origins = all
	return all
}

func (a *Analysis) isUndefined(v *value) bool { return !slices.ContainsFunc(a.origins(v), a.defines) }

// isDestination reports whether v is derived only from the part of a tensor to which an insertion copies.
func (a *Analysis) isDestination(insertion *node, v *value) bool {
	if v.partOf == insertion {
		return v.isPart
	}
	v.partOf, v.isPart = insertion, false
	if !v.IsBlockArg() && insertion.model.IsDestination(insertion.op, v.Value) {
		v.isPart = true
		return true
	}
	if !v.owner.known || v.sources == nil || v.isAbove(insertion.uses[1].value) {
		return false
	}
	for l := v.sources; l != nil; l = l.next {
		if !a.isDestination(insertion, l.from.value) {
			return false
		}
	}
	v.isPart = true
	return true
}

// mayBecome reports whether v can be the very buffer of an earlier value, with each element in the same place.
func (a *Analysis) mayBecome(earlier, v *value) bool {
	a.visit++
	var search func(v *value) bool
	search = func(v *value) bool {
		if v == earlier || v.visit == a.visit || v.isAbove(earlier) {
			return v == earlier
		}
		v.visit = a.visit
		for l := v.sources; l != nil; l = l.next {
			if l.relation != Overlaps && ir.CompatiblyShaped(l.from.value.Type(), v.Type()) && search(l.from.value) {
				return true
			}
		}
		return false
	}
	return search(v)
}
