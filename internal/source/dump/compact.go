package dump

// compact appends JSON without the white space between its tokens. kubectl's
// indentation is most of the text, so this goes before any other pass.
// Invalid JSON stays invalid.
func compact(out, json []byte) []byte {
	from := 0
	for i := 0; i < len(json); i++ {
		switch json[i] {
		case '"':
			for i++; i < len(json) && json[i] != '"'; i++ {
				if json[i] == '\\' {
					i++
				}
			}
		case ' ', '\n', '\r', '\t':
			out = append(out, json[from:i]...)
			for i+9 <= len(json) && string(json[i+1:i+9]) == "        " {
				i += 8
			}
			for i+1 < len(json) && json[i+1] == ' ' {
				i++
			}
			if from = i + 1; from < len(json) && len(out) > 0 && inLiteral(out[len(out)-1]) && inLiteral(json[from]) {
				out = append(out, ' ')
			}
		}
	}
	return append(out, json[from:]...)
}

func inLiteral(c byte) bool { return inName(c) || c == '+' }
