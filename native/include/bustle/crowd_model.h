/* The constants of the crowd model, declared once: the Java constants are generated from this file.
 *
 * Lengths are in radii of the agent. Rates are per unit of pace, the radii that an agent covers in
 * a step at top speed, so the model is the same at any size, speed and tick rate. */
#ifndef BUSTLE_CROWD_MODEL_H
#define BUSTLE_CROWD_MODEL_H

/* Limits on loops, which also bound the work done on damaged tables. */
enum {
  WAYPOINT_PERIOD = 15,
  FUNNEL_STEPS = 16,
  SIGHT_STEPS = 64,
  LOCATE_STEPS = 256,
  OUTLINE_STEPS = 1024
};

/* Steps. */
#define MIN_PACE_PER_SECOND 5.0f /* slow agents still turn and give way briskly */
#define MAX_PACE 0.45f           /* a tick is split into steps to stay under this */
#define MAX_STEP 0.5f
#define STEP_PER_PACE 1.56f
#define TIMER_PER_PACE 95.0f /* fills a timer in the time taken to walk 5.4 radii */

/* Waypoints. */
#define CORNER_MARGIN 1.4f
#define LANE_SHARE 0.86f /* of a way's usable width */
/* Inside its lane's circle an agent spirals, and does not turn away. */
#define LANE_MAX_SINE 0.95f
#define WAYPOINT_REACHED 0.5f
#define WAYPOINT_MIN 1.5f
#define AREA_NEAR 7.5f /* WAYPOINT_PERIOD steps of MAX_STEP */
#define SPOT_REACHED 0.05f
enum { LINK_REACHED = 2 };

/* Avoidance. */
enum { VISION_TIE_BITS = 6 }; /* distances that differ only in these low bits are a tie */
#define EYE_AHEAD 0.03f
#define PASSING_GAP 0.2f
#define STEERING_GAP 4.8f
#define SAME_WAY 0.8f
#define TURN_PER_PACE 1.4f
#define GAIN_PER_PACE 0.625f
#define ONCOMING_SLACK 1.6f /* without it, opposed crowds stop dead */
#define BUMP_GAP 0.4f
#define SLOW_PROGRESS 0.3f

/* Contact. */
#define TOUCH_MARGIN 1.06f /* the agent's own radius, EYE_AHEAD, and rounding */
#define PUSH_GAP 0.32f
#define PUSH_PER_PACE 1.4f
#define PUSH_MAX 0.3f      /* a stiffer push jitters */
#define PUSH_UNIT 65536.0f /* pushes are summed as integers, so their order does not matter */
#define OPPOSED (-0.3f)
#define YIELD_FOLLOWING 0.65f
#define YIELD_MEETING 0.3f /* much more, and wide jams lock solid */
#define PRIORITY_X 0.8f    /* few corridors are built at right angles to this */
#define PRIORITY_Z 0.3f
#define REST_STEP 0.008f
#define OVERLAP_LIMIT 0.15f  /* of the sum of the radii */
#define OVERLAP_BROKEN 0.25f /* only placing agents gets this deep, and pushes undo it */

/* Walls and floors. */
#define WALL_REACH 1.5f /* a radius and MAX_STEP */
#define WALL_LIMIT 0.92f
#define FLOOR_GAP 1.0f /* metres of height, beyond a radius, that put a thing on another floor */

#define CELL_MARGIN 0.005f /* metres, for rounding in the numbering of cells */
#define TINY 1e-9f

#endif
