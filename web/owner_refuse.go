package web

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/mandlibox/mandlibox/internal/appliance/owner"
	"github.com/mandlibox/mandlibox/internal/appliance/stick"
	"github.com/mandlibox/mandlibox/internal/appliance/wifi"
	"github.com/mandlibox/mandlibox/lan"
	"github.com/mandlibox/mandlibox/store"
)

// wordOwnerErrors gives the owner's refusals their codes. Unlike a player, the owner is told the detail.
func wordOwnerErrors(next echo.HandlerFunc) echo.HandlerFunc {
	refusals := []struct {
		err    error
		status int
		code   string
	}{
		{owner.ErrWrongPIN, http.StatusForbidden, "wrong_pin"},
		{owner.ErrWrongCode, http.StatusForbidden, "wrong_code"},
		{owner.ErrBadPIN, http.StatusBadRequest, "bad_pin"},
		{owner.ErrTooManyGuesses, http.StatusTooManyRequests, "too_many_guesses"},
		{owner.ErrFixed, http.StatusConflict, "fixed"},
		{lan.ErrNameTooLong, http.StatusBadRequest, "long_box_name"},
		{owner.ErrName, http.StatusBadRequest, "bad_box_name"},
		{owner.ErrLanguage, http.StatusBadRequest, "bad_language"},
		{owner.ErrNotSaved, http.StatusInsufficientStorage, "not_saved"},
		{store.ErrBadBackup, http.StatusBadRequest, "bad_backup"},
		{store.ErrNewer, http.StatusConflict, "newer_backup"},
		{stick.ErrMissing, http.StatusConflict, "stick_missing"},
		{stick.ErrFull, http.StatusInsufficientStorage, "stick_full"},
		{stick.ErrFailed, http.StatusInsufficientStorage, "stick_failed"},
		{wifi.ErrUnavailable, http.StatusConflict, "wifi_unavailable"},
		{wifi.ErrBusy, http.StatusConflict, "wifi_busy"},
		{wifi.ErrName, http.StatusBadRequest, "bad_wifi_name"},
		{wifi.ErrPassword, http.StatusBadRequest, "bad_wifi_password"},
		{wifi.ErrCountry, http.StatusBadRequest, "bad_country"},
	}
	return func(c echo.Context) error {
		err := next(c)
		for _, refusal := range refusals {
			if errors.Is(err, refusal.err) {
				return problem{refusal.status, refusal.code, err.Error()}
			}
		}
		return err
	}
}
