package kube

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// errCut keeps a proxy's login page or a cut reply from passing for a short list.
var errCut = fmt.Errorf("the reply is not a whole list: %w", io.ErrUnexpectedEOF)

// pageEnd is what a list's metadata says.
type pageEnd struct{ resourceVersion, token string }

// readPage hands over a list's items as they arrive, so that no page is ever held whole.
func readPage(reply io.Reader, item func(json string) error) (pageEnd, error) {
	decoder := json.NewDecoder(reply)
	if token, err := decoder.Token(); token != json.Delim('{') {
		return pageEnd{}, notWhole(err)
	}
	var metadata *metav1.ListMeta
	listed := false
	for decoder.More() {
		key, err := decoder.Token()
		switch {
		case err != nil:
		case key == "items":
			listed, err = true, readItems(decoder, item)
		case key == "metadata":
			err = decoder.Decode(&metadata)
		default:
			err = decoder.Decode(new(json.RawMessage))
		}
		if err != nil {
			return pageEnd{}, notWhole(err)
		}
	}
	if _, err := decoder.Token(); err != nil || !listed || metadata == nil {
		return pageEnd{}, notWhole(err)
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return pageEnd{}, notWhole(err)
	}
	return pageEnd{metadata.ResourceVersion, metadata.Continue}, nil
}

// readItems reads an array, or the null that stands for an empty one.
func readItems(decoder *json.Decoder, item func(json string) error) error {
	opening, err := decoder.Token()
	if err != nil || opening == nil {
		return err
	}
	if opening != json.Delim('[') {
		return errCut
	}
	var raw json.RawMessage
	for decoder.More() {
		if err := decoder.Decode(&raw); err != nil {
			return err
		}
		if err := item(string(raw)); err != nil {
			return err
		}
	}
	_, err = decoder.Token()
	return err
}

// notWhole returns errCut, unless err is a failure of the connection or of an item, which says more.
func notWhole(err error) error {
	_, syntax := errors.AsType[*json.SyntaxError](err)
	_, mistyped := errors.AsType[*json.UnmarshalTypeError](err)
	if err == nil || syntax || mistyped || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return errCut
	}
	return err
}
