package yamljson

import (
	"bytes"
	"errors"
	"strconv"
	"strings"
)

// resolution is what unquoted text means in YAML 1.1, which kubectl reads.
type resolution int

const (
	unsure resolution = iota
	asString
	// asIs is spelled the same in JSON.
	asIs
)

func startsPlain(text []byte) bool {
	switch text[0] {
	case '?', ':', ',', '[', ']', '{', '}', '#', '&', '*', '!', '|', '>', '\'', '"', '%', '@', '`', '<', '~':
		return false
	case '-':
		return len(text) > 1 && text[1] != ' ' && !bytes.HasPrefix(text, []byte("---"))
	case '.':
		return !bytes.HasPrefix(text, []byte("..."))
	default:
		return true
	}
}

func resolve(text []byte) resolution {
	if c := text[0]; (c >= '0' && c <= '9') || c == '-' || c == '+' || c == '.' {
		return resolveNumber(text)
	}
	if len(text) > len("false") {
		return asString
	}
	switch string(text) {
	case "true", "false", "null":
		return asIs
	case "True", "TRUE", "False", "FALSE", "Null", "NULL",
		"y", "Y", "yes", "Yes", "YES", "on", "On", "ON", "n", "N", "no", "No", "NO", "off", "Off", "OFF":
		return unsure
	default:
		return asString
	}
}

func resolveNumber(text []byte) resolution {
	const maxExactDigits = 15
	var digits, dots, dashes, foreign int
	for _, c := range text {
		switch {
		case c >= '0' && c <= '9':
			digits++
		case c == '.':
			dots++
		case c == '-':
			dashes++
		case strings.IndexByte("abcdefABCDEFxXoO_+", c) < 0:
			foreign++
		}
	}
	unsigned := bytes.TrimPrefix(text, []byte("-"))
	switch {
	case digits > 0 && digits == len(unsigned):
		if digits <= maxExactDigits && (unsigned[0] != '0' || len(text) == 1) {
			return asIs
		}
		return unsure
	case digits == 0 && dots == 1 && len(text) >= len(".inf") && len(text) <= len("-.inf"):
		return unsure
	case digits == 0 || foreign > 0 || dots > 1 || dashes > 2: // quantities, addresses and UIDs
		return asString
	}
	bare := strings.ReplaceAll(string(text), "_", "")
	_, notInt := strconv.ParseInt(bare, 0, 64)
	_, notFloat := strconv.ParseFloat(bare, 64)
	if errors.Is(notInt, strconv.ErrSyntax) && errors.Is(notFloat, strconv.ErrSyntax) && !strings.Contains(bare[:min(3, len(bare))], "0b") {
		return asString
	}
	return unsure
}
