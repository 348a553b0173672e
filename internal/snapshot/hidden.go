package snapshot

import (
	"regexp"
	"strings"
)

// Mask matches what a support bundle's redactors put in place of a value, or of part of one.
var Mask = regexp.MustCompile(`\*\*\*(?:HIDDEN|TOKEN_\w+)\*\*\*`)

// Hidden reports whether a text holds a Mask, and so is no real name or id.
func Hidden(text string) bool { return strings.Contains(text, "***") && Mask.MatchString(text) }
