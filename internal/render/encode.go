package render

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"sigs.k8s.io/yaml"
)

// JSON prints v, indented. Characters that act on a terminal are written as \u escapes.
func JSON(w io.Writer, v any) error {
	return writeJSON(w, v, "  ")
}

func writeJSON(w io.Writer, v any, indent string) error {
	var raw bytes.Buffer
	enc := json.NewEncoder(&raw)
	enc.SetIndent("", indent)
	enc.SetEscapeHTML(false)
	if err := enc.Encode(v); err != nil {
		return fmt.Errorf("encode JSON: %w", err)
	}
	// The encoder escapes only C0 controls. The others can occur only inside strings.
	out := make([]byte, 0, raw.Len())
	for _, r := range raw.String() {
		if r == '\n' || !hidden(r) {
			out = utf8.AppendRune(out, r)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			out = fmt.Appendf(out, `\u%04x`, unit)
		}
	}
	_, err := w.Write(out)
	return err
}

// YAML prints v by its JSON field names. The YAML library takes bidi overrides and the like for printable,
// so a character that acts on a terminal is first replaced by the text of its \u escape.
func YAML(w io.Writer, v any) error {
	var escaped strings.Builder
	if err := writeJSON(&escaped, v, ""); err != nil {
		return err
	}
	// The first pair passes over an escaped backslash, which may be followed by a plain u.
	out, err := yaml.JSONToYAML([]byte(strings.NewReplacer(`\\`, `\\`, `\u`, `\\u`).Replace(escaped.String())))
	if err != nil {
		return fmt.Errorf("encode YAML: %w", err)
	}
	_, err = w.Write(out)
	return err
}
