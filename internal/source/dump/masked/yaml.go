package masked

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/teardown/teardown/internal/snapshot"
)

// standIn takes the place of a mask's stars, which YAML reads as an alias. It is plain text wherever it stands.
const standIn = "xMASKx"

// maskedLine matches a line of which a redactor left nothing.
var maskedLine = regexp.MustCompile(`(?m)^ *` + snapshot.Mask.String() + ` *$`)

// In reports whether a text holds a mask.
func In(text []byte) bool { return bytes.Contains(text, stars) && snapshot.Mask.Match(text) }

// YAML converts a document that holds masks to JSON that holds them, by way of convert.
func YAML(text []byte, convert func([]byte) (string, error)) (string, error) {
	// Such a line is blank afterwards, so that errors still name the right one.
	text = maskedLine.ReplaceAll(text, nil)
	json, err := convert(snapshot.Mask.ReplaceAllFunc(text, func(mask []byte) []byte { return bytes.ReplaceAll(mask, stars, []byte(standIn)) }))
	return strings.ReplaceAll(json, standIn, string(stars)), err
}
