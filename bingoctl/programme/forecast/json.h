/* A checked programme for a program. bingo-json(7) lists the keys. */
#pragma once

#include "bingoctl/programme/forecast/forecast.h"

/* forecast is NULL if the file has mistakes. */
json_t *forecast_json(const struct programme_file *file, const struct forecast *forecast);
