/* A forecast for a person. */
#pragma once

#include "bingoctl/programme/forecast/forecast.h"

void forecast_text_print(const struct forecast *forecast);
